import { replaceEqualDeep } from '@tanstack/query-core';
import {
  at,
  isForeheadRound,
  suitOf,
  trickWinner,
  type AnyRound,
  type Card,
  type SheetCell,
  type Suit,
} from '../../shared/engine';
import {
  calledYou,
  dealKey,
  seatingOf,
  type Bust,
  type Mood,
  type Pace,
  type PlayerInfo,
  type Snapshot,
} from '../../shared/protocol';
import { bidOf, type ShownBid } from './bids';
import { playsOf, type Play } from './events';
import { standingsOf } from './standings';

/** What the table shows just now. */
export type Scene = 'bidding' | 'count' | 'reveal' | 'change' | 'play' | 'score';

/** A card that lies open in front of a player. */
export interface LaidCard {
  readonly card: Card;
  readonly isTrump: boolean;
  /** Still on its player's forehead. */
  readonly isOnForehead?: boolean;
  readonly isLed?: boolean;
  readonly isWinning?: boolean;
  /** The viewer has played it, and it has not reached the host. */
  readonly isUnsent?: boolean;
}

/** What does not apply to a seat just now is left out. */
export interface SeatView {
  /** An index into the game's players. */
  readonly player: number;
  readonly info: Pick<PlayerInfo, 'name' | 'look'> & Partial<PlayerInfo>;
  readonly isYou?: boolean;
  readonly deals: boolean;
  /** `turn`: the table waits for this player alone. `bid`: for this player among others. */
  readonly awaited?: 'turn' | 'bid';
  /** The suit that the awaited player must follow if they can. */
  readonly follows?: Suit;
  readonly bid: ShownBid | null;
  /** The bid is a fist that knocks, or fingers on the felt. They stay until the first card, so that a changed bid is seen by all. */
  readonly fist?: 'closed' | 'open';
  /** Null until the bids stand. */
  readonly taken: number | null;
  readonly laid?: LaidCard;
  /** Holds a card to their forehead, whether or not this viewer sees which. */
  readonly wearsCard?: boolean;
  readonly bust?: Bust;
  readonly mood?: Mood;
  /** Plays the round's first card, which is yet to come. */
  readonly willLead?: boolean;
  readonly tookTrick: boolean;
  /** The round's outcome, once it may be shown. */
  readonly score?: SheetCell;
  /** Left out until a round has been scored. `canWin` is as the round began, and only set in the last rounds. */
  readonly standing?: {
    readonly total: number;
    readonly place: number;
    readonly leads: boolean;
    readonly canWin: boolean;
  };
}

/** All that RoundTable draws. It is made from a snapshot, or from a frame of a replay. */
export interface TableView {
  /** Differs between any two deals. */
  readonly deal: string;
  readonly pace: Pace;
  readonly cards: number;
  readonly scene: Scene;
  /** Left out where no cards are yet to be played. */
  readonly trump?: Suit | null;
  /** The cards are real ones, and the table only keeps the score. */
  readonly isPad?: boolean;
  /** Whether a card has been played in this round. */
  readonly hasPlayBegun: boolean;
  /** The player whom the words call "you". */
  readonly calledYou?: number | null;
  /** Clockwise. */
  readonly seats: readonly SeatView[];
}

/** The viewer's own move, which the host has yet to answer. */
export interface OwnMove {
  readonly card?: Card | null;
  readonly bid?: number | null;
  /** It has waited for so long that it should look unsent. */
  readonly unsent?: boolean;
}

function sceneOf({ hold }: Snapshot, { phase }: AnyRound): Scene {
  if (hold === 'reveal') return 'reveal';
  if (phase === 'done' && hold !== 'trick') return 'score';
  if (phase === 'counting') return 'count';
  if (phase === 'changing') return 'change';
  return phase === 'bidding' ? 'bidding' : 'play';
}

/** The cards of a trick by player, with the led and the winning one marked. */
export function laidCards(plays: readonly Play[], trump: Suit | null): Map<number, LaidCard> {
  const cards = plays.map(({ card }) => card);
  const winner = cards.length > 0 ? trickWinner(cards, trump) : null;
  return new Map(
    plays.map(({ player, card }, index) => [
      player,
      { card, isTrump: suitOf(card) === trump, isLed: index === 0, isWinning: index === winner },
    ]),
  );
}

/** A finished trick lies on the table through its hold. */
function playsOnTable({ game, hold }: Snapshot, ownCard: Card | null): Play[] {
  const round = game?.round;
  if (!round) return [];
  const held = hold === 'trick' ? round.finishedTricks.at(-1) : undefined;
  const cards = held?.cards ?? (ownCard ? [...round.trick, ownCard] : round.trick);
  return playsOf(held?.leader ?? round.leader ?? 0, cards, round.seating);
}

/** Parts that are as they were `before` stay the same objects, and so are not drawn again. */
export function tableView(
  snapshot: Snapshot,
  round: AnyRound,
  before?: TableView | null,
  own?: OwnMove | null,
): TableView {
  const { awaited, hold, players, table, you } = snapshot;
  const dealt = snapshot.game?.round;
  const scene = sceneOf(snapshot, round);
  const { sheet, contenders } = standingsOf(snapshot);
  const isOwnCardDue = own?.card && round.turn === you.player && dealt?.hand.includes(own.card);
  const ownCard = isOwnCardDue ? own.card : null;
  const ownBid = scene === 'bidding' || scene === 'change' ? (own?.bid ?? null) : null;
  const plays = playsOnTable(snapshot, ownCard);
  const trick = laidCards(plays, dealt?.trump ?? null);
  const hasPlayBegun = plays.length + (dealt?.finishedTricks.length ?? 0) > 0;
  const isRevealing = scene === 'count' || scene === 'reveal';
  const taken =
    snapshot.pad?.round?.tricks ?? (dealt && (scene === 'play' || scene === 'score') ? dealt.taken : []);
  // Who must change is told only once the sum has been seen.
  const bidding = scene === 'reveal' ? { ...round, turn: null } : round;
  const isForehead = isForeheadRound(table.rules, round.cards);
  const isDecided = sheet.places.some((place) => place > 1);

  function laidBy(player: number): LaidCard | undefined {
    const played = trick.get(player);
    if (played) return own?.unsent && played.card === ownCard ? { ...played, isUnsent: true } : played;
    const card = isRevealing ? null : dealt?.foreheads?.[player];
    return card ? { card, isTrump: suitOf(card) === round.trump, isOnForehead: true } : undefined;
  }

  function bidBy(player: number): ShownBid | null {
    const shown = bidOf(bidding, player);
    if (player !== you.player || ownBid === null) return shown;
    const isSealed = scene === 'bidding' && round.turn === null;
    return { bid: isSealed ? null : ownBid, from: shown?.bid ?? null, struck: false };
  }

  function seatOf(player: number): SeatView {
    const bid = bidBy(player);
    const hasMoved = player === you.player && (ownCard !== null || ownBid !== null);
    const isAwaited = awaited.includes(player) && !hasMoved;
    const showsFingers = typeof bid?.bid === 'number' && !hasPlayBegun;
    return {
      player,
      info: at(players, player),
      isYou: player === you.player,
      deals: player === round.dealer,
      awaited: isAwaited ? (round.turn === null ? 'bid' : 'turn') : undefined,
      follows: isAwaited && plays[0] ? suitOf(plays[0].card) : undefined,
      bid,
      fist: scene === 'count' ? 'closed' : showsFingers ? 'open' : undefined,
      taken: round.bids[player] === null ? null : (taken[player] ?? null),
      laid: laidBy(player),
      wearsCard: isForehead && (dealt ? dealt.handSizes[player] === 1 : round.phase !== 'playing'),
      bust: snapshot.bust[player] ?? undefined,
      mood: snapshot.moods[player],
      willLead: player === round.leader && !hasPlayBegun,
      tookTrick: hold === 'trick' && trick.get(player)?.isWinning === true,
      score: sheet.rows[round.index]?.cells[player] ?? undefined,
      standing:
        sheet.rows.length === 0
          ? undefined
          : {
              total: at(sheet.totals, player),
              place: at(sheet.places, player),
              leads: isDecided && sheet.places[player] === 1,
              canWin: contenders.includes(player),
            },
    };
  }

  return replaceEqualDeep(before, {
    deal: dealKey(snapshot) ?? '',
    pace: table.pace,
    cards: round.cards,
    scene,
    trump: dealt?.trump,
    isPad: !dealt,
    hasPlayBegun,
    calledYou: calledYou(snapshot),
    seats: seatingOf(snapshot).map(seatOf),
  });
}
