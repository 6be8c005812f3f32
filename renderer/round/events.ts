import {
  playerAfter,
  type AnyRound,
  type Card,
  type Choice,
  type RoundResult,
  type RoundView,
  type Suit,
} from '../../shared/engine';
import { dealKey, roundOf, scoredRounds, type Snapshot, type TakenBack } from '../../shared/protocol';
import { areBidsShown, bidOf, isSealed } from './bids';
import { playsItself } from './forced-moves';

/** Something that happened at the table. A `player` is an index into the snapshot's players. */
export type TableEvent =
  | { readonly type: 'joined' | 'left'; readonly name: string }
  | { readonly type: 'away' | 'back' | 'sealed' | 'must-change' | 'bust'; readonly player: number }
  | { readonly type: 'paused' | 'resumed' | 'deal' | 'count' | 'reveal' | 'finished' }
  | { readonly type: 'trump'; readonly trump: Suit | null }
  | { readonly type: 'bid'; readonly player: number; readonly bid: number }
  | { readonly type: 'changed'; readonly player: number; readonly from: number; readonly bid: number }
  | { readonly type: 'card'; readonly player: number; readonly card: Card }
  /** `trick` when it is won, and `sweep` when it leaves the table. */
  | { readonly type: 'trick' | 'sweep'; readonly player: number }
  | ({ readonly type: 'take-back' } & TakenBack)
  | { readonly type: 'round'; readonly index: number; readonly result: RoundResult }
  | { readonly type: 'turn'; readonly choice: Choice };

export interface Play {
  readonly player: number;
  readonly card: Card;
}

export function playsOf(leader: number, cards: readonly Card[], seating: readonly number[]): Play[] {
  return cards.map((card, index) => ({ player: playerAfter(seating, leader, index), card }));
}

/** Every card played in the round so far, in order. */
export function playsInRound({ finishedTricks, leader, trick, seating }: RoundView): Play[] {
  return [...finishedTricks, { leader: leader ?? 0, cards: trick }].flatMap((played) =>
    playsOf(played.leader, played.cards, seating),
  );
}

/** Whether the table waits for this viewer. The chance to change a sealed bid keeps nobody waiting. */
export function isYourTurn(snapshot: Snapshot): boolean {
  const kind = snapshot.prompt?.choice.kind;
  return kind !== undefined && (kind !== 'bid' || roundOf(snapshot)?.sealedBid === null);
}

export function isRedeal(before: Snapshot, after: Snapshot): boolean {
  const [old, fresh] = [before.game?.round, after.game?.round];
  if (!old || !fresh || before.table.gameId !== after.table.gameId) return false;
  return old.index === fresh.index && old.deal !== fresh.deal;
}

function turnKey(snapshot: Snapshot): string | null {
  if (!isYourTurn(snapshot)) return null;
  return `${dealKey(snapshot)}/${snapshot.prompt?.choice.kind}/${snapshot.game?.round?.finishedTricks.length}`;
}

function* rosterEvents(before: Snapshot, after: Snapshot): Generator<TableEvent> {
  for (const { id, name } of before.players) {
    if (!after.players.some((player) => player.id === id)) yield { type: 'left', name };
  }
  for (const [player, { id, name, away }] of after.players.entries()) {
    const earlier = before.players.find((other) => other.id === id);
    if (!earlier) yield { type: 'joined', name };
    else if (earlier.away !== away) yield { type: away ? 'away' : 'back', player };
  }
  if (!before.table.paused !== !after.table.paused) yield { type: after.table.paused ? 'paused' : 'resumed' };
}

function* biddingEvents(before: AnyRound | null, after: AnyRound, inTurn: boolean): Generator<TableEvent> {
  const shownBids = [...after.bids.entries()].flatMap(([player, bid]) =>
    bid !== null && (before?.bids[player] ?? null) === null ? [{ player, bid }] : [],
  );
  for (const player of after.bids.keys()) {
    if (isSealed(after, player) && !(before && bidOf(before, player))) yield { type: 'sealed', player };
  }
  if (after.phase === 'counting' && before?.phase !== 'counting') yield { type: 'count' };

  const isSettled = areBidsShown(after);
  const wasSettled = before !== null && areBidsShown(before);
  const opensTogether = isSettled && !wasSettled && !inTurn;
  if (!opensTogether) for (const shown of shownBids) yield { type: 'bid', ...shown };
  if (isSettled && !wasSettled) yield { type: 'reveal' };

  if (after.phase === 'changing' && before?.phase !== 'changing' && after.turn !== null) {
    yield { type: 'must-change', player: after.turn };
  }
  const bid = after.changed && after.bids[after.changed.player];
  if (after.changed && !before?.changed && typeof bid === 'number')
    yield { type: 'changed', ...after.changed, bid };
}

function* playEvents(before: RoundView | null, after: RoundView, isHeld: boolean): Generator<TableEvent> {
  const players = after.seating.length;
  const known = before ? playsInRound(before) : [];
  let isNew = false;
  for (const [index, play] of playsInRound(after).entries()) {
    // A phone that slept through a take-back knows of cards that no longer stand.
    isNew ||= play.card !== known[index]?.card;
    if (!isNew) continue;
    yield { type: 'card', ...play };
    const trick = after.finishedTricks[(index + 1) / players - 1];
    if (!trick) continue;
    yield { type: 'trick', player: trick.winner };
    if (!isHeld || trick !== after.finishedTricks.at(-1)) yield { type: 'sweep', player: trick.winner };
  }
}

function* gameEvents(before: Snapshot, after: Snapshot): Generator<TableEvent> {
  const isSameGame = before.table.gameId === after.table.gameId;
  const isSameDeal = dealKey(before) === dealKey(after);
  const round = roundOf(after);

  const heldTrick = before.hold === 'trick' ? before.game?.round?.finishedTricks.at(-1) : undefined;
  const isStillHeld =
    after.hold === 'trick' &&
    isSameDeal &&
    before.game?.round?.finishedTricks.length === after.game?.round?.finishedTricks.length;
  const { takenBack } = after;
  if (takenBack && takenBack.id !== before.takenBack?.id) yield { type: 'take-back', ...takenBack };
  else if (heldTrick && !isStillHeld) yield { type: 'sweep', player: heldTrick.winner };

  const scored = scoredRounds(after);
  const result = isSameGame && scored.length > scoredRounds(before).length ? scored.at(-1) : undefined;
  const scoring: TableEvent[] = result ? [{ type: 'round', index: scored.length - 1, result }] : [];

  if (!isSameDeal) yield* scoring;
  if (round) {
    const earlier = isSameDeal ? roundOf(before) : null;
    if (!earlier) yield { type: 'deal' };
    if (earlier && earlier.trump !== round.trump && round.trump !== 'drawn') {
      yield { type: 'trump', trump: round.trump };
    }
    yield* biddingEvents(earlier, round, after.table.rules.bidding === 'in-turn');
  }
  if (after.game?.round) {
    const earlier = isSameDeal ? (before.game?.round ?? null) : null;
    yield* playEvents(earlier, after.game.round, after.hold === 'trick');
  }
  for (const [player, bust] of after.bust.entries()) {
    if (bust && !(isSameDeal && before.bust[player])) yield { type: 'bust', player };
  }
  if (isSameDeal) yield* scoring;
}

/**
 * What happened between two snapshots, in order. Each event is found in exactly one pair of a sequence,
 * also when a sleeping phone has missed some snapshots. A first snapshot has no past, and so no events.
 */
export function eventsBetween(before: Snapshot | null | undefined, after: Snapshot): TableEvent[] {
  if (!before || before.table.id !== after.table.id) return [];
  const events = [...rosterEvents(before, after), ...gameEvents(before, after)];
  if (after.table.stage === 'finished' && before.table.stage !== 'finished')
    events.push({ type: 'finished' });
  if (after.prompt && isYourTurn(after) && !playsItself(after) && turnKey(after) !== turnKey(before)) {
    events.push({ type: 'turn', choice: after.prompt.choice });
  }
  return events;
}
