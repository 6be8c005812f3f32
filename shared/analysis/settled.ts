import { at, type Action, type PadAction } from '../engine';
import type { CardsRecord, GameEvent, GameRecord, Header, PadRecord } from '../record';

/** A sealed bid that its player took back was never shown. */
function withoutWithdrawnBids(round: readonly Action[]): Action[] {
  const sealed = round.slice(0, round.findIndex(({ type }) => type === 'reveal') + 1);
  const isWithdrawn = (action: Action, index: number): boolean =>
    action.type === 'bid' &&
    sealed.slice(index + 1).some((later) => later.type === 'bid' && later.seat === action.seat);
  return round.filter((action, index) => !isWithdrawn(action, index));
}

/** The moves of each deal that was played to its last card. Any other deal stays secret. */
export function playedDeals({ events }: CardsRecord): Action[][] {
  const deals: Action[][] = [];
  let cardsLeft = 0;
  let deal: Action[] = [];
  for (const event of events) {
    if (event.type === 'rename' || event.type === 'end') continue;
    if (event.type === 'deal') {
      deal = [];
      cardsLeft = event.hands.flat().length;
    }
    deal.push(event);
    if (event.type === 'play' && --cardsLeft === 0) deals.push(withoutWithdrawnBids(deal));
  }
  return deals;
}

function standingPadActions({ events }: PadRecord): PadAction[] {
  const standing: PadAction[] = [];
  for (const event of events) {
    if (event.type === 'undo') {
      // A reveal is undone together with the step before it.
      while (standing.pop()?.type === 'reveal');
    } else if (event.type !== 'rename') standing.push(event);
  }
  return standing;
}

function settledPadActions(record: PadRecord): PadAction[] {
  const standing = standingPadActions(record);
  const lastScore = standing.map(({ type }) => type).lastIndexOf('score');
  const isOfOpenRound = (action: PadAction): boolean =>
    action.type === 'seal' ||
    action.type === 'reveal' ||
    ('round' in action && action.type !== 'dealer' && action.round === record.pad.results.length);
  return standing.filter((action, index) => index <= lastScore || !isOfOpenRound(action));
}

/** The moves that lead to the same sheet, with nothing from an unfinished round and nothing that was undone. */
export function settledMoves(record: GameRecord): GameEvent[] {
  if (record.mode === 'pad') return settledPadActions(record);
  return [...playedDeals(record).flat(), ...(record.game.endedEarly ? [{ type: 'end' } as const] : [])];
}

/** The game as it may leave the host: its settled moves, and the players under their last names. */
export function settledGame(record: GameRecord, title: string): { header: Header; events: GameEvent[] } {
  const { header, players } = record;
  const firstNames = record.mode === 'pad' ? record.pad.names : header.players.map(({ name }) => name);
  const renames = players.flatMap(({ name, bot }, player) =>
    name === at(firstNames, player) && bot === (header.players[player]?.bot ?? null)
      ? []
      : [{ type: 'rename', player, name, bot } as const],
  );
  return { header: { ...header, title }, events: [...settledMoves(record), ...renames] };
}

function startOf({ header }: GameRecord): string {
  const { startedAt, mode, rules, players, dealer, carried } = header;
  return JSON.stringify([startedAt, mode, rules, players, dealer, carried]);
}

/** Whether `whole` is the same game as `part`, with every settled move of it and perhaps more. */
export function holdsAllOf(whole: GameRecord, part: GameRecord): boolean {
  if (startOf(whole) !== startOf(part)) return false;
  // Not a plain prefix: a pad's correction may stand among the entries of a round that the shorter copy lacks.
  const wanted = settledMoves(part).map((move) => JSON.stringify(move));
  let found = 0;
  for (const move of settledMoves(whole)) if (JSON.stringify(move) === wanted[found]) found++;
  return found === wanted.length;
}
