// Who may take which card back, and when. What that does to the round is the engine's business.
import { cardsInLastTrick, isOpenToTakeBacks, isSeatChange, type Card, type Play } from '../engine';
import { TAKE_BACK_MS, type ErrorCode, type TakeBackOffer, type TakenBack } from '../protocol';
import { asDealt, sinceLastDeal, withoutTakenBack, type CardsEvent, type CardsRecord } from '../record';
import type { TableContext } from './context';
import { manages } from './roster';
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
function openGame(table: TableContext): CardsRecord | null {
  const record = asDealt(table.record);
  if (!record || !table.state.takeBacks || table.diskProblem || !table.allowsOptionalEvents) return null;
  return record.game.round && isOpenToTakeBacks(record.game.round) ? record : null;
}

/**
 * The last card that the seat chose, unless a person has chosen one since or a card has gone back.
 * Once bots' cards or the last trick's have followed it, the offer ends by the clock.
 */
function ownOffer(table: TableContext, seat: number): { offer: TakeBackOffer; endsAt: number } | null {
  const record = table.isPaused ? null : openGame(table);
  if (!record?.game.round) return null;
  const deal = sinceLastDeal(record.events);
  const changedHands = new Set<number>();
  let forcedCards = cardsInLastTrick(record.game.round);
  let endsAt = Infinity;
  for (const event of [...deal].reverse()) {
    if (event.type === 'rename') {
      changedHands.add(event.player);
      continue;
    }
    if (isSeatChange(event)) continue;
    if (event.type !== 'play') return null;
    const isForced = forcedCards-- > 0;
    if (event.seat === seat && !isForced)
      return table.ports.clock.now() < endsAt ? { offer: offerOf(record, deal, event), endsAt } : null;
    const isByBot = event.standIn ?? (record.players[event.seat]?.bot && !changedHands.has(event.seat));
    if (!isByBot && !isForced) return null;
    endsAt = (table.lastChoiceAt.get(seat) ?? -Infinity) + TAKE_BACK_MS;
  }
  return null;
}

export function offerToPlayer(table: TableContext, seat: number | null): TakeBackOffer | undefined {
  return seat === null ? undefined : ownOffer(table, seat)?.offer;
}

/** The last card that stands, whoever played it. */
export function offerToManager(table: TableContext): TakeBackOffer | undefined {
  const record = openGame(table);
  if (!record) return undefined;
  const deal = sinceLastDeal(record.events);
  const last = playsAmong(withoutTakenBack(deal)).pop();
  return last && offerOf(record, deal, last);
}

/** When the first offer runs out by the clock. Infinity if none does. */
export function nextOfferEnd(table: TableContext): number {
  const ends = table.players.map(({ kind }, seat) => (kind === 'bot' ? null : ownOffer(table, seat)));
  return Math.min(...ends.map((own) => own?.endsAt ?? Infinity));
}

/** Whether the next card would score the round while a player may still take a card back. */
export function awaitsTakeBack(table: TableContext): boolean {
  const round = asDealt(table.record)?.game.round;
  const isLastCardNext = round && cardsInLastTrick(round) === round.seating.length - 1;
  return Boolean(isLastCardNext) && table.state.pace !== 'instant' && nextOfferEnd(table) < Infinity;
}

/** The card that a bot played from this very position before it was taken back. Else a player could try a card until it wins. */
export function earlierBotCard({ events, players }: CardsRecord): Card | undefined {
  const deal = sinceLastDeal(events);
  if (!deal.some(({ type }) => type === 'take-back')) return undefined;
  const positionBefore = (index: number): string =>
    String(playsAmong(withoutTakenBack(deal.slice(0, index))).map(({ card }) => card));
  const now = positionBefore(deal.length);
  return playsAmong(deal).find(
    (play) => (play.standIn ?? players[play.seat]?.bot) && positionBefore(deal.indexOf(play)) === now,
  )?.card;
}

/** What everyone is told, from a take-back until the next card. */
export function lastTakenBack(table: TableContext): TakenBack | undefined {
  const record = asDealt(table.record);
  if (!record) return undefined;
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

function refusalOf(table: TableContext, viewer: Viewer, id: string): ErrorCode {
  const { dealtGame: record, state } = table;
  if (typeof record === 'string') return record;
  const isManager = manages(state, viewer);
  if (table.columnOf(viewer) === null && !isManager) return 'not-seated';
  // A resend or a double tap, and no fault of the player's.
  if (isAlreadyBack(record, id)) return 'stale-prompt';
  if (!state.takeBacks) return 'take-backs-off';
  if (table.diskProblem) return 'cannot-save';
  if (!table.allowsOptionalEvents) return 'list-full';
  return state.paused && !isManager ? 'paused' : 'too-late';
}

export function takeBack(table: TableContext, viewer: Viewer, id: string): ErrorCode | null {
  const own = offerToPlayer(table, table.columnOf(viewer));
  if (own?.id === id) {
    const player = table.player(viewer.playerId);
    // Someone who takes back a stand-in's card is back.
    return (
      table.commit({ type: 'take-back', ...asPlay(own) }) ??
      (player?.standIn ? table.updateSeat(player.id, { standIn: false }) : null)
    );
  }
  const last = manages(table.state, viewer) ? offerToManager(table) : undefined;
  if (last?.id !== id) return refusalOf(table, viewer, id);
  const round = asDealt(table.record)?.game.round;
  const error = table.commit({ type: 'take-back', ...asPlay(last), byManager: true });
  // A bot's card, or one of the last trick, would play itself again before the manager could go further back.
  const holder = table.players[last.seat];
  const playsItself = holder?.kind === 'bot' || holder?.standIn || (round && cardsInLastTrick(round) > 0);
  return error ?? (playsItself ? table.update({ paused: true }) : null);
}
