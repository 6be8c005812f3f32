// Who had each column of the sheet in each round. A column can pass to a bot, or to another person, in mid-game.
import { at, range, replaceAt } from '../engine';
import { nameKey } from '../protocol/text';
import type { Header, RecordedPlayer, Rename } from './format';

/** A person or a bot who has had a column, under the last name that they went by. */
export interface Holder extends RecordedPlayer {
  readonly column: number;
  /** On a bot that plays on for a person who left: that person, as an index into `all`. */
  readonly playsOnFor?: number;
}

/** The numbers are indexes into `all`. */
export interface ColumnHolders {
  readonly all: readonly Holder[];
  /** By column. */
  readonly now: readonly number[];
  /** By round, and then by column: who had it when the round was dealt. A column that came later is left out. */
  readonly byRound: readonly (readonly number[])[];
}

/** Rounds that were carried over from another sheet belong to those who start the game, unless another is named. */
export function firstHolders({ players, carried, otherHolders = [] }: Header): ColumnHolders {
  const now = players.map((_, column) => column);
  const all: Holder[] = players.map((player, column) => ({ ...player, column }));
  const byRound = (carried?.results ?? []).map(() => [...now]);
  for (const { column, name, bot, face, rounds, playsOn } of otherHolders) {
    for (const round of rounds) at(byRound, round)[column] = all.length;
    all.push({
      name,
      bot,
      face,
      look: at(players, column).look,
      column,
      ...(playsOn && { playsOnFor: column }),
    });
  }
  return { all, now, byRound };
}

/** What `firstHolders` needs to give these first rounds the same holders in another game. */
export function otherHoldersOf({ all, now, byRound }: ColumnHolders, scored: number): Header['otherHolders'] {
  const others = all.flatMap(({ column, name, bot, face, playsOnFor }, index) => {
    const present = now[column];
    if (present === undefined || index === (at(all, present).playsOnFor ?? present)) return [];
    const rounds = range(scored).filter((round) => byRound[round]?.[column] === index);
    const playsOn = playsOnFor === undefined ? undefined : (true as const);
    return rounds.length > 0 ? { column, name, bot, face, rounds, playsOn } : [];
  });
  return others.length > 0 ? others : undefined;
}

/** Follows a column that was added, or that the pad's undo took away again. */
export function withColumns(holders: ColumnHolders, players: readonly RecordedPlayer[]): ColumnHolders {
  const { all, now } = holders;
  const column = now.length;
  if (players.length <= column) return { ...holders, now: now.slice(0, players.length) };
  return { ...holders, all: [...all, { ...at(players, column), column }], now: [...now, all.length] };
}

export function withRoundDealt(holders: ColumnHolders, round: number): ColumnHolders {
  return { ...holders, byRound: [...holders.byRound.slice(0, round), holders.now] };
}

/** Who has the column after the event. A number past the end of `all` is someone new. */
function holderAfter({ all, now }: ColumnHolders, { player, name, bot, newPerson }: Rename): number {
  const index = at(now, player);
  const current = at(all, index);
  if (bot) return current.bot ? index : all.length;
  if (!newPerson && !current.bot) return index;
  if (!newPerson && current.playsOnFor !== undefined) return current.playsOnFor;
  const earlier = all.findIndex(
    (holder) => holder.column === player && !holder.bot && nameKey(holder.name) === nameKey(name),
  );
  return earlier < 0 ? all.length : earlier;
}

/** `renamed` is the column's player once the event has been applied. */
export function withRename(holders: ColumnHolders, event: Rename, renamed: RecordedPlayer): ColumnHolders {
  const column = event.player;
  const index = holderAfter(holders, event);
  const all = [...holders.all];
  const playsOnFor = index === all.length && event.bot ? holders.now[column] : all[index]?.playsOnFor;
  all[index] = { ...renamed, column, ...(playsOnFor !== undefined && { playsOnFor }) };
  // The bot goes by the name of the person who left, so a correction is theirs too.
  if (playsOnFor !== undefined) all[playsOnFor] = { ...renamed, column, bot: null };
  return { ...holders, all, now: replaceAt(holders.now, column, index) };
}

export function withNameCorrected(
  holders: ColumnHolders,
  column: number,
  from: string,
  name: string,
): ColumnHolders {
  const isMeant = (holder: Holder): boolean => holder.column === column && holder.name === from;
  return { ...holders, all: holders.all.map((holder) => (isMeant(holder) ? { ...holder, name } : holder)) };
}

/** Who had the column when the round was dealt, or else who has it now. */
export function holderOf({ all, now, byRound }: ColumnHolders, column: number, round = Infinity): Holder {
  return at(all, byRound[round]?.[column] ?? at(now, column));
}
