// A game is one game, however many files hold it. Of its versions one counts, and the host can swap in another.
import { nameKey } from '../protocol/text';
import type { GameSummary } from './summary';

const COPY_MARK = '-copy-';
const COPY_ENDING = new RegExp(`${COPY_MARK}\\d+$`);
/** Leaves space for the mark and a number within the longest id. */
const STEM_LENGTH = 54;
/** With this many bids and their tricks alike, two sheets are not alike by chance. */
const CELLS_THAT_PROVE = 12;

interface Version extends GameSummary {
  readonly startTime: number;
  readonly overTime: number | null;
}

/** What the ids of a game and its copies have in common. */
export function stemOf(id: string): string {
  return id.replace(COPY_ENDING, '').slice(0, STEM_LENGTH);
}

export function copyId(id: string, number: number): string {
  return stemOf(id) + COPY_MARK + number;
}

function startsWithRounds(game: GameSummary, other: GameSummary, rounds: number): boolean {
  return other.fingerprints.every((round, index) => index >= rounds || round === game.fingerprints[index]);
}

/** Whether `game` has every round of `other`, and more of them or an end. */
export function goesFurther(game: GameSummary, other: GameSummary): boolean {
  const [isOver, isOtherOver] = [game.state !== 'unfinished', other.state !== 'unfinished'];
  const hasMore = isOver === isOtherOver ? game.roundsDone > other.roundsDone : isOver;
  return hasMore && startsWithRounds(game, other, other.roundsDone);
}

function namesIn({ columns }: GameSummary): string[] {
  return columns.flatMap(({ holders }) => holders.map(({ name }) => nameKey(name)));
}

/** A game that is carried over gets a new id on another machine, so it is known by the rounds that it took along. */
function isCarriedFrom(carried: Version, source: Version): boolean {
  const { carriedRounds, startedWith, mode, rules, startTime } = carried;
  if (!startsWithRounds(source, carried, carriedRounds)) return false;
  const wasBeingPlayed = source.startTime <= startTime && (source.overTime ?? Infinity) > startTime;
  const names = namesIn(source);
  return (
    (wasBeingPlayed || carriedRounds * startedWith >= CELLS_THAT_PROVE) &&
    source.mode === mode &&
    source.startedWith === startedWith &&
    JSON.stringify(source.rules) === JSON.stringify(rules) &&
    2 * namesIn(carried).filter((name) => names.includes(name)).length >= startedWith
  );
}

/** The versions of each game that has more than one. */
function groupsOf(games: readonly Version[]): Version[][] {
  const groups = new Map<Version, Version[]>();
  function join(one: Version, other: Version): void {
    const group = [...new Set([one, other].flatMap((game) => groups.get(game) ?? game))];
    for (const game of group) groups.set(game, group);
  }
  for (const game of games) {
    const stem = COPY_ENDING.test(game.id) ? stemOf(game.id) : null;
    if (stem === null && game.carriedRounds === 0) continue;
    for (const other of games) {
      const isCopy = other.startTime === game.startTime && stemOf(other.id) === stem;
      if (other !== game && (isCopy || (game.carriedRounds > 0 && isCarriedFrom(game, other))))
        join(game, other);
    }
  }
  return [...new Set(groups.values())];
}

/** Where nobody has chosen: one that no other goes further than, that is no copy, that is over, and the longest. */
function preferred(group: readonly Version[], chosen: readonly string[]): Version[] {
  const merits = (game: Version): number[] => [
    chosen.indexOf(game.id),
    Number(!group.some((other) => goesFurther(other, game))),
    Number(!COPY_ENDING.test(game.id)),
    Number(game.overTime !== null),
    game.roundsDone,
  ];
  return [...group].sort((a, b) => {
    const own = merits(a);
    return (
      merits(b)
        .map((merit, index) => merit - (own[index] ?? 0))
        .find(Boolean) ?? (a.id < b.id ? -1 : 1)
    );
  });
}

/** By the id of each version that does not count, the id of the one that does. In `chosen` the latest choice is last. */
export function countedVersions(games: readonly Version[], chosen: readonly string[]): Map<string, string> {
  return new Map(
    groupsOf(games).flatMap((group) => {
      const [counted = '', ...others] = preferred(group, chosen).map(({ id }) => id);
      return others.map((id) => [id, counted] as const);
    }),
  );
}
