// Who may take which card back, and when. What that does to the round is the engine's business.
import { isOpenToTakeBacks, isSeatChange, type Play } from '../engine';
import { TAKE_BACK_MS, type ErrorCode, type TakeBackOffer, type TakenBack } from '../protocol';
import { sinceLastDeal, withoutTakenBack, type CardsEvent, type CardsRecord } from '../record';
import { manages } from './controls';
import type { Room } from './room';
import type { Viewer } from './viewer';

type PlayEvent = Extract<CardsEvent, { type: 'play' }>;

const playsAmong = (events: readonly CardsEvent[]): PlayEvent[] =>
  events.filter((event) => event.type === 'play');

const asPlay = ({ seat, card }: Play): Play => ({ seat, card });

/** Counts the deal's plays, also those that were taken back, so the same card played again has another id. */
function idOf({ header, game }: CardsRecord, deal: readonly CardsEvent[], play: PlayEvent): string {
  return [header.id.slice(-8), game.deals, playsAmong(deal).indexOf(play)].join('.');
}

function offerOf(record: CardsRecord, deal: readonly CardsEvent[], play: PlayEvent): TakeBackOffer {
  return { id: idOf(record, deal, play), ...asPlay(play) };
}

/** The game, while any of its cards can go back. */
function openGame(room: Room): CardsRecord | null {
  const { record, state, diskProblem } = room;
  if (record?.mode !== 'cards' || !state.takeBacks || diskProblem || !room.hasRoomForSecondThoughts)
    return null;
  return record.game.round && isOpenToTakeBacks(record.game.round) ? record : null;
}

/** The seat's last card, unless a person has played since or a card has gone back. */
function ownOffer(room: Room, seat: number): { offer: TakeBackOffer; endsAt: number } | null {
  const record = room.isPaused ? null : openGame(room);
  if (!record) return null;
  const deal = sinceLastDeal(record.events);
  const changedHands = new Set<number>();
  let endsAt = Infinity;
  for (const event of [...deal].reverse()) {
    if (event.type === 'rename') {
      changedHands.add(event.player);
      continue;
    }
    if (isSeatChange(event)) continue;
    if (event.type !== 'play') return null;
    if (event.seat === seat)
      return room.ports.clock.now() < endsAt ? { offer: offerOf(record, deal, event), endsAt } : null;
    const isByBot = event.standIn ?? (record.players[event.seat]?.bot && !changedHands.has(event.seat));
    if (!isByBot) return null;
    endsAt = (room.lastPlayedAt.get(seat) ?? -Infinity) + TAKE_BACK_MS;
  }
  return null;
}

export function offerToPlayer(room: Room, seat: number | null): TakeBackOffer | undefined {
  return seat === null ? undefined : ownOffer(room, seat)?.offer;
}

/** The last card that stands, whoever played it. */
export function offerToManager(room: Room): TakeBackOffer | undefined {
  const record = openGame(room);
  if (!record) return undefined;
  const deal = sinceLastDeal(record.events);
  const last = playsAmong(withoutTakenBack(deal)).pop();
  return last && offerOf(record, deal, last);
}

/** When the first offer runs out by the clock. Infinity if none does. */
export function nextOfferEnd(room: Room): number {
  const ends = room.state.players.map(({ kind }, seat) => (kind === 'bot' ? null : ownOffer(room, seat)));
  return Math.min(...ends.map((own) => own?.endsAt ?? Infinity));
}

/** What everyone is told, from a take-back until the next card. */
export function lastTakenBack({ record }: Room): TakenBack | undefined {
  if (record?.mode !== 'cards') return undefined;
  const deal = sinceLastDeal(record.events).filter((each) => each.type !== 'rename' && !isSeatChange(each));
  const event = deal.pop();
  if (event?.type !== 'take-back') return undefined;
  const before = playsAmong(withoutTakenBack(deal));
  const [play, ...later] = before.slice(before.findIndex(({ card }) => card === event.card));
  return (
    play && { ...offerOf(record, deal, play), later: later.map(asPlay), byManager: event.byManager === true }
  );
}

function isAlreadyBack(record: CardsRecord, id: string): boolean {
  const deal = sinceLastDeal(record.events);
  const play = playsAmong(deal).find((each) => idOf(record, deal, each) === id);
  return play !== undefined && !withoutTakenBack(deal).includes(play);
}

function refusalOf(room: Room, viewer: Viewer, id: string): ErrorCode {
  const { record, state } = room;
  if (record?.mode !== 'cards') return record ? 'wrong-phase' : 'not-started';
  const isManager = manages(state, viewer);
  if (room.seatOf(viewer) === null && !isManager) return 'not-seated';
  // A resend or a double tap, and no fault of the player's.
  if (isAlreadyBack(record, id)) return 'stale-prompt';
  if (!state.takeBacks) return 'take-backs-off';
  if (room.diskProblem) return 'cannot-save';
  return state.paused && !isManager ? 'paused' : 'too-late';
}

export function takeBack(room: Room, viewer: Viewer, id: string): ErrorCode | null {
  const own = offerToPlayer(room, room.seatOf(viewer));
  if (own?.id === id) {
    const player = room.player(viewer.playerId);
    // Someone who takes back a stand-in's card is back.
    return (
      room.commit({ type: 'take-back', ...asPlay(own) }) ??
      (player?.standIn ? room.updatePlayer(player.id, { standIn: false }) : null)
    );
  }
  const last = manages(room.state, viewer) ? offerToManager(room) : undefined;
  if (last?.id !== id) return refusalOf(room, viewer, id);
  const error = room.commit({ type: 'take-back', ...asPlay(last), byManager: true });
  // A bot would play its card again before the manager could go further back.
  const holder = room.state.players[last.seat];
  return error ?? (holder?.kind === 'bot' || holder?.standIn ? room.update({ paused: true }) : null);
}
