import {
  apply,
  applyPad,
  buildSheet,
  checkRules,
  isFinished,
  range,
  replaceAt,
  startGame,
  startPad,
  type Game,
  type Outcome,
  type Pad,
  type PadAction,
  type RulesProblem,
  type Sheet,
} from '../engine';
import { canCarry } from './carried';
import type { CardsEvent, Header, PadEvent, RecordedPlayer, Rename } from './format';
import {
  firstHolders,
  withColumns,
  withNameCorrected,
  withRename,
  withRoundDealt,
  type ColumnHolders,
} from './holders';

/** How many rounds a game had scored when it ended, and which it had planned. */
export interface GameEnd {
  readonly rounds: number;
  readonly plan: Game['plan'];
}

interface Recorded<Mode, Event> {
  readonly mode: Mode;
  readonly header: Header;
  /** As they are now, after renames and arrivals. */
  readonly players: readonly RecordedPlayer[];
  readonly holders: ColumnHolders;
  /** When each round was first scored, also one that was undone since. Null where the file does not say. */
  readonly scoredAt: readonly (string | null)[];
  /** The same for the first time that the game was ended early. */
  readonly endedAt?: string | null;
  /** Each time that it came to an end, also where it was played on since. */
  readonly ends?: readonly GameEnd[];
  readonly events: readonly Event[];
}

export type { CardsEvent, PadEvent };
export type GameEvent = CardsEvent | PadEvent;

export type CardsRecord = Recorded<'cards', CardsEvent> & { readonly game: Game };
export type PadRecord = Recorded<'pad', PadEvent> & { readonly game: Pad };
/** A game as it is saved, with the state that its events lead to. It holds every hand: never send it to a viewer. */
export type GameRecord = CardsRecord | PadRecord;

/** Who is dealt the first round that is not carried over, clockwise. */
export function startingSeating({ players, carried, sittingOut = [] }: Header): readonly number[] {
  return carried?.seating ?? range(players.length).filter((column) => !sittingOut.includes(column));
}

/** Why no game can start from this header, or null. */
export function checkHeader(header: Header): RulesProblem | 'bad-sheet' | null {
  const { rules, mode, players, dealer, carried, sittingOut, otherHolders = [] } = header;
  const seating = startingSeating(header);
  const problem = checkRules(rules, carried?.startedWith ?? seating.length, mode);
  if (problem) return problem;
  const isOnSheet = otherHolders.every(
    ({ column, rounds }) => column < players.length && rounds.every((round) => carried?.results[round]),
  );
  if (!isOnSheet) return 'bad-sheet';
  if (sittingOut && (carried || mode === 'pad')) return 'bad-sheet';
  return seating.includes(dealer) && (!carried || canCarry(header, carried)) ? null : 'bad-sheet';
}

/** The game before its first event. The header must have passed `checkHeader`. */
export function startRecord(header: Header): GameRecord {
  const { rules, players, dealer, carried } = header;
  const rounds = carried?.results.length ?? 0;
  const start = {
    header,
    players,
    holders: firstHolders(header),
    scoredAt: range(rounds).map(() => null),
    events: [],
  };
  if (header.mode === 'pad') {
    const names = players.map(({ name }) => name);
    return { ...start, mode: 'pad', game: startPad(rules, names, dealer, carried ?? undefined) };
  }
  const seating = startingSeating(header);
  const startedWith = carried?.startedWith ?? seating.length;
  const firstDealer = carried ? (dealer + rounds * (startedWith - 1)) % startedWith : dealer;
  const table = { players: players.length, seating, dealer };
  const game = { ...startGame(rules, startedWith, firstDealer), ...carried, ...table };
  return { ...start, mode: 'cards', game };
}

function playerOf({ name, face, look }: Omit<RecordedPlayer, 'bot'>): RecordedPlayer {
  return { name, bot: null, face, look };
}

function stepRename(record: GameRecord, event: Rename): Outcome<GameRecord> {
  const { player, name, bot, face } = event;
  const before = record.players[player];
  if (!before) return { ok: false, refusal: 'no-such-player' };
  if (event.earlierName !== undefined) {
    const holders = withNameCorrected(record.holders, player, event.earlierName, name);
    return { ok: true, state: { ...record, holders } };
  }
  const renamed = { ...before, name, bot, ...(face && { face }) };
  const players = replaceAt(record.players, player, renamed);
  return { ok: true, state: { ...record, players, holders: withRename(record.holders, event, renamed) } };
}

function stepCards(record: CardsRecord, event: Exclude<CardsEvent, Rename>): Outcome<GameRecord> {
  const outcome = apply(record.game, event);
  if (!outcome.ok) return outcome;
  const game = outcome.state;
  let { players, holders } = record;
  if (event.type === 'deal') holders = withRoundDealt(holders, game.results.length);
  if (event.type === 'arrive') {
    players = [...players, playerOf(event)];
    holders = withColumns(holders, players);
  }
  return { ok: true, state: { ...record, players, holders, game } };
}

function stepPad(record: PadRecord, event: PadAction): Outcome<GameRecord> {
  const outcome = applyPad(record.game, event);
  if (!outcome.ok) return outcome;
  const game = outcome.state;
  let { players, holders } = record;
  // The pad does not see the deal, so the round's first entry stands for it.
  const { round, results } = record.game;
  const isBlank = round && [...round.bids, ...round.sealed].every((bid) => bid === null);
  if (isBlank) holders = withRoundDealt(holders, results.length);
  if (game.names.length !== players.length) {
    players = game.names.map((name, player) => record.players[player] ?? { name, bot: null });
    holders = withColumns(holders, players);
  }
  return { ok: true, state: { ...record, players, holders, game } };
}

function withEnd(record: GameRecord): GameRecord {
  const { game, ends = [] } = record;
  return { ...record, ends: [...ends, { rounds: game.results.length, plan: game.plan }] };
}

function withTime(record: GameRecord, type: GameEvent['type'], time: string | null): GameRecord {
  const { game, scoredAt, endedAt = time } = record;
  if (type === 'end') return withEnd({ ...record, endedAt });
  if (game.results.length <= scoredAt.length) return record;
  const scored = { ...record, scoredAt: [...scoredAt, time] };
  return isRecordFinished(scored) ? withEnd(scored) : scored;
}

/** The state after an event of the record's own mode. `events` is left to the caller. */
export function stepRecord(record: GameRecord, event: GameEvent): Outcome<GameRecord> {
  if (event.type === 'rename') return stepRename(record, event);
  const outcome =
    record.mode === 'cards'
      ? stepCards(record, event as Exclude<CardsEvent, Rename>)
      : stepPad(record, event as PadAction);
  return outcome.ok ? { ok: true, state: withTime(outcome.state, event.type, event.at ?? null) } : outcome;
}

/** Whether the event that led from `before` to `after` is one that says when it happened. */
export function takesTime(before: GameRecord, event: GameEvent, after: GameRecord): boolean {
  return (
    event.type === 'end' || (event.type !== 'undo' && after.game.results.length > before.game.results.length)
  );
}

export function withoutTime<Event extends GameEvent>(event: Event): Event {
  return 'at' in event ? { ...event, at: undefined } : event;
}

/** The record with one more event, which must be of the record's own mode. */
export function extendRecord(record: GameRecord, event: GameEvent): Outcome<GameRecord> {
  const outcome = stepRecord(record, event);
  if (!outcome.ok) return outcome;
  return { ok: true, state: { ...outcome.state, events: [...record.events, event] } as GameRecord };
}

export function isRecordFinished(record: GameRecord): boolean {
  return isFinished(record.game);
}

/** The finished rounds, scored. */
export function sheetOfRecord(record: GameRecord): Sheet {
  const { results, adjustments } = record.game;
  return buildSheet(record.header.rules.scoring, record.players.length, results, adjustments);
}
