import {
  apply,
  applyPad,
  buildSheet,
  checkRules,
  isFinished,
  replaceAt,
  startGame,
  startPad,
  type Action,
  type Game,
  type Outcome,
  type Pad,
  type PadAction,
  type RulesProblem,
  type Sheet,
} from '../engine';
import { canCarry } from './carried';
import type { CardsEvent, Header, Person, Rename } from './format';

interface Recorded<Mode, Event> {
  readonly mode: Mode;
  readonly header: Header;
  /** As they are now, after renames and arrivals. */
  readonly players: readonly Person[];
  readonly events: readonly Event[];
}

export type { CardsEvent };
export type PadEvent = PadAction | Rename;
export type GameEvent = CardsEvent | PadEvent;

export type CardsRecord = Recorded<'cards', CardsEvent> & { readonly game: Game };
export type PadRecord = Recorded<'pad', PadEvent> & { readonly game: Pad };
/** A game as it is saved, with the state that its events lead to. It holds every hand: never send it to a viewer. */
export type GameRecord = CardsRecord | PadRecord;

/** Why no game can start from this header, or null. */
export function checkHeader(header: Header): RulesProblem | 'bad-sheet' | null {
  const { rules, players, mode, dealer, carried } = header;
  const problem = checkRules(rules, carried?.startedWith ?? players.length, mode);
  if (problem) return problem;
  return dealer < players.length && (!carried || canCarry(header, carried)) ? null : 'bad-sheet';
}

/** The game before its first event. The header must have passed `checkHeader`. */
export function startRecord(header: Header): GameRecord {
  const { rules, players, dealer, carried } = header;
  const start = { header, players, events: [] };
  if (header.mode === 'pad') {
    const names = players.map(({ name }) => name);
    return { ...start, mode: 'pad', game: startPad(rules, names, dealer, carried ?? undefined) };
  }
  const startedWith = carried?.startedWith ?? players.length;
  const rounds = carried?.results.length ?? 0;
  const firstDealer = (dealer + rounds * (startedWith - 1)) % startedWith;
  const game = { ...startGame(rules, startedWith, firstDealer), ...carried, players: players.length, dealer };
  return { ...start, mode: 'cards', game };
}

function personOf({ name, face, look }: Omit<Person, 'bot'>): Person {
  return { name, bot: null, face, look };
}

/** The state after an event of the record's own mode. `events` is left to the caller. */
export function stepRecord(record: GameRecord, event: GameEvent): Outcome<GameRecord> {
  if (event.type === 'rename') {
    const { player, name, bot, face } = event;
    const before = record.players[player];
    if (!before) return { ok: false, refusal: 'no-such-player' };
    const person = { ...before, name, bot, ...(face && { face }) };
    return { ok: true, state: { ...record, players: replaceAt(record.players, player, person) } };
  }
  if (record.mode === 'cards') {
    const outcome = apply(record.game, event as Action);
    if (!outcome.ok) return outcome;
    const players = event.type === 'arrive' ? [...record.players, personOf(event)] : record.players;
    return { ok: true, state: { ...record, players, game: outcome.state } };
  }
  const outcome = applyPad(record.game, event as PadAction);
  if (!outcome.ok) return outcome;
  const players = outcome.state.names.map((name, player) => record.players[player] ?? { name, bot: null });
  return { ok: true, state: { ...record, players, game: outcome.state } };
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
