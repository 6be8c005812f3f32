import { applyPad, at, isSeatChange, type Action, type Outcome, type Pad, type PadAction } from '../engine';
import type { Header, RecordedPlayer, Rename } from './format';
import {
  startRecord,
  type CardsEvent,
  type CardsRecord,
  type GameEvent,
  type GameRecord,
  type PadRecord,
} from './record';
import { withoutTakenBack } from './taken-back';

/** For replaying a record, which holds no move that the engine refuses. */
export function accepted<State>(outcome: Outcome<State>): State {
  if (!outcome.ok) throw new Error(`A recorded move was refused: ${outcome.refusal}`);
  return outcome.state;
}

/** A sealed bid that its player took back was never shown. */
export function withoutWithdrawnBids<Move extends Action>(round: readonly Move[]): Move[] {
  const sealed = round.slice(0, round.findIndex(({ type }) => type === 'reveal') + 1);
  const isWithdrawn = (action: Action, index: number): boolean =>
    action.type === 'bid' &&
    sealed.slice(index + 1).some((later) => later.type === 'bid' && later.seat === action.seat);
  return round.filter((action, index) => !isWithdrawn(action, index));
}

type DealtMove = Exclude<CardsEvent, Rename>;

/**
 * The moves that stood, of each deal that was played to its last card, and every change of seats in its place
 * among them. Any other deal stays secret.
 */
export function playedMoves({ events }: CardsRecord): DealtMove[] {
  const moves: DealtMove[] = [];
  let cardsLeft = 0;
  let open: DealtMove[] = [];
  for (const event of withoutTakenBack(events)) {
    if (event.type === 'rename' || event.type === 'end') continue;
    if (event.type === 'deal') {
      moves.push(...open.filter(isSeatChange));
      open = [];
      cardsLeft = event.hands.flat().length;
    }
    open.push(event);
    if (event.type === 'play' && --cardsLeft === 0) moves.push(...withoutWithdrawnBids(open.splice(0)));
  }
  return [...moves, ...open.filter(isSeatChange)];
}

/** The bids that a reveal showed, as if the scorer had written them. */
function revealedBids(before: Pad, after: Pad): PadAction[] {
  const round = before.results.length;
  return (after.round?.bids ?? []).flatMap((bid, player) =>
    bid === before.round?.bids[player] ? [] : [{ type: 'bid', round, player, bid }],
  );
}

/** What is written on the pad and not undone. The engine tells which actions are steps that undo takes back. */
function writtenActions({ header, events }: PadRecord): PadAction[] {
  const steps: PadAction[][] = [];
  let { game: pad } = startRecord(header) as PadRecord;
  for (const event of events) {
    if (event.type === 'rename') continue;
    const next = accepted(applyPad(pad, event));
    if (event.type === 'undo') steps.pop();
    else if (next.previous === pad) steps.push(event.type === 'reveal' ? revealedBids(pad, next) : [event]);
    pad = next;
  }
  return steps.flat();
}

function settledPadActions(record: PadRecord): PadAction[] {
  const open = record.game.results.length;
  return writtenActions(record).filter(
    (action) => !('round' in action) || action.round < open || action.type === 'dealer',
  );
}

/** The moves that lead to the same sheet, with nothing from an unfinished round and nothing that was undone. */
export function settledMoves(record: GameRecord): GameEvent[] {
  if (record.mode === 'pad') return settledPadActions(record);
  return [...playedMoves(record), ...(record.game.endedEarly ? [{ type: 'end' } as const] : [])];
}

/** The players as the header and their arrivals have them. */
function firstPlayersIn(
  record: GameRecord,
): readonly (Pick<RecordedPlayer, 'name'> & Partial<RecordedPlayer>)[] {
  const { players } = record.header;
  return record.mode === 'pad'
    ? record.game.names.map((name, player) => players[player] ?? { name })
    : [...players, ...record.events.filter((event) => event.type === 'arrive')];
}

/** The game as it may leave the host: its settled moves, and the players with their last names and faces. */
export function settledGame(record: GameRecord, title: string): { header: Header; events: GameEvent[] } {
  const { header, players } = record;
  const firstPlayers = firstPlayersIn(record);
  const renames = players.flatMap(({ name, bot, face }, player) => {
    const first = at(firstPlayers, player);
    const isSame = name === first.name && bot === (first.bot ?? null) && face === first.face;
    return isSame ? [] : [{ type: 'rename', player, name, bot, face } as const];
  });
  return { header: { ...header, title }, events: [...settledMoves(record), ...renames] };
}
