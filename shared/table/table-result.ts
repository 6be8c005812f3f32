import { resultOf, type ColumnResult } from '../book/result';
import { peopleBy, type Merge } from '../book/spellings';
import { summarise } from '../book/summary';
import type { TableResult } from '../protocol/holiday';
import { otherHoldersOf, type GameRecord } from '../record';
import type { TableContext } from './context';

/** A game's result as screens get it, and whom it names. */
interface NamedResult {
  readonly result: TableResult;
  readonly players: readonly ColumnResult[];
}

function namedResultOf(record: GameRecord, merges: readonly Merge[]): NamedResult {
  const { status, players } = resultOf(summarise(record), peopleBy(merges));
  const columnsWhere = (test: (player: ColumnResult) => boolean): number[] =>
    players.flatMap((player, column) => (test(player) ? column : []));
  const othersRounds = players.map(({ played }, column) =>
    record.game.results.flatMap(({ bids }, round) =>
      typeof bids[column] === 'number' && !played.includes(round) ? round : [],
    ),
  );
  const result = {
    status,
    winners: columnsWhere(({ isWinner }) => isWinner),
    withoutResult: columnsWhere(({ hasResult }) => !hasResult),
    takenOver: columnsWhere(({ isTakenOver }) => isTakenOver),
    othersRounds,
    otherHolders:
      status === 'unfinished' ? otherHoldersOf(record.holders, record.game.results.length) : undefined,
  };
  return { result, players };
}

/** Every snapshot has the result, and a bid or a card does not change it. */
const latest = new WeakMap<
  TableContext,
  { readonly inputs: readonly unknown[]; readonly named: NamedResult }
>();

export function tableResultOf(table: TableContext, record: GameRecord): NamedResult {
  const { results, adjustments, plan, endedEarly } = record.game;
  const merges = table.ports.book?.merges();
  const inputs = [record.holders, results, adjustments, plan, endedEarly, merges];
  const known = latest.get(table);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.named;
  const named = namedResultOf(record, merges ?? []);
  latest.set(table, { inputs, named });
  return named;
}
