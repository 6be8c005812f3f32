import { isSeatChange, type Outcome, type Pad, type PadAction } from '../engine';
import type { Header, Rename } from './format';
import {
  startRecord,
  stepRecord,
  takesTime,
  withoutTime,
  type CardsEvent,
  type CardsRecord,
  type GameEvent,
  type GameRecord,
  type PadEvent,
  type PadRecord,
} from './record';
import { withoutTakenBack } from './taken-back';

/** For replaying a record, which holds no move that the engine refuses. */
export function accepted<State>(outcome: Outcome<State>): State {
  if (!outcome.ok) throw new Error(`A recorded move was refused: ${outcome.refusal}`);
  return outcome.state;
}

/** A sealed bid that its player took back was never shown. */
export function withoutWithdrawnBids<Move extends CardsEvent>(round: readonly Move[]): Move[] {
  const sealed = round.slice(0, round.findIndex(({ type }) => type === 'reveal') + 1);
  const isWithdrawn = (action: CardsEvent, index: number): boolean =>
    action.type === 'bid' &&
    sealed.slice(index + 1).some((later) => later.type === 'bid' && later.seat === action.seat);
  return round.filter((action, index) => !isWithdrawn(action, index));
}

/** Whatever says who sits where, or who has a column. */
function isAboutPlayers(event: CardsEvent): boolean {
  return event.type === 'rename' || isSeatChange(event);
}

/**
 * The moves that stood, of each deal that was played to its last card, and every change of players in its place
 * among them. Any other deal stays secret.
 */
export function playedMoves({ events }: CardsRecord): CardsEvent[] {
  const moves: CardsEvent[] = [];
  let cardsLeft = 0;
  let open: CardsEvent[] = [];
  for (const event of withoutTakenBack(events)) {
    if (event.type === 'end') continue;
    if (event.type === 'deal') {
      moves.push(...open.filter(isAboutPlayers));
      open = [];
      cardsLeft = event.hands.flat().length;
    }
    open.push(event);
    if (event.type === 'play' && --cardsLeft === 0) moves.push(...withoutWithdrawnBids(open.splice(0)));
  }
  return [...moves, ...open.filter(isAboutPlayers)];
}

/** The bids that a reveal showed, as if the scorer had written them. */
function revealedBids(before: Pad, after: Pad): PadAction[] {
  const round = before.results.length;
  return (after.round?.bids ?? []).flatMap((bid, player) =>
    bid === before.round?.bids[player] ? [] : [{ type: 'bid', round, player, bid }],
  );
}

/** An entry of the pad, with its position among the record's events. */
interface Placed {
  readonly position: number;
  readonly events: readonly PadEvent[];
}

/**
 * What is written on the pad and not undone. The engine tells which actions are steps that undo takes back. A new
 * name waits for the next round to begin, so that the round in progress stays with the one who began it.
 */
function writtenEvents({ header, events }: PadRecord): PadEvent[] {
  const steps: Placed[] = [];
  let renames: { position: number; event: Rename }[] = [];
  let roundStarts: number[] = [];
  let record = startRecord(header) as PadRecord;
  for (const [position, event] of events.entries()) {
    const { game: pad, holders } = record;
    record = accepted(stepRecord(record, event)) as PadRecord;
    if (record.holders.byRound !== holders.byRound)
      roundStarts = [
        ...roundStarts.slice(0, pad.results.length - (header.carried?.results.length ?? 0)),
        position,
      ];
    if (event.type === 'rename') renames.push({ position, event });
    else if (event.type === 'undo') {
      steps.pop();
      renames = renames.filter((rename) => rename.event.player < record.players.length);
    } else if (record.game.previous === pad)
      steps.push({ position, events: event.type === 'reveal' ? revealedBids(pad, record.game) : [event] });
  }
  const waiting = renames.map(({ position, event }) => ({
    position: roundStarts.find((start) => start > position) ?? events.length,
    events: [event],
  }));
  return [...waiting, ...steps].sort((a, b) => a.position - b.position).flatMap((step) => step.events);
}

/** What says how a round is to be dealt, and is no part of playing it. */
function isPlanning({ type }: PadEvent, { rules }: Pad): boolean {
  return (
    ['dealer', 'cards', 'skip-round', 'add-round'].includes(type) ||
    (type === 'trump' && rules.trump === 'fixed')
  );
}

/** The events that lead to the same sheet, with nothing from an unfinished round and nothing that was undone. */
export function settledEvents(record: GameRecord): GameEvent[] {
  const open = record.game.results.length;
  const events: GameEvent[] =
    record.mode === 'pad'
      ? writtenEvents(record).filter(
          (event) => !('round' in event) || event.round < open || isPlanning(event, record.game),
        )
      : [...playedMoves(record), ...(record.game.endedEarly ? [{ type: 'end' } as const] : [])];
  return events.map(withoutTime);
}

/** The game as it may leave the host. A round that was undone and scored again keeps its first time. */
export function settledGame(
  record: GameRecord,
  { title, note, series }: Pick<Header, 'title' | 'note' | 'series'>,
): { header: Header; events: GameEvent[] } {
  let replayed = startRecord(record.header);
  const events = settledEvents(record).map((event) => {
    const before = replayed;
    replayed = accepted(stepRecord(before, event));
    const time = event.type === 'end' ? record.endedAt : record.scoredAt[before.game.results.length];
    return time && takesTime(before, event, replayed) ? { ...event, at: time } : event;
  });
  return { header: { ...record.header, title, note, series }, events };
}
