import {
  at,
  isForeheadRound,
  trickWinner,
  type AnyRound,
  type Card,
  type SheetCell,
} from '../../shared/engine';
import {
  dealKey,
  seatingOf,
  type Bust,
  type Mood,
  type Pace,
  type PlayerInfo,
  type Snapshot,
} from '../../shared/protocol';
import { sheetOfSnapshot } from '../components/sheet/table-sheet';
import { bidOf, type ShownBid } from './bids';
import { playsOf, type Play } from './events';
import { keepIfEqual } from './steady';

/** What the room is looking at. */
export type Scene = 'bidding' | 'count' | 'reveal' | 'change' | 'play' | 'score';

/** What does not apply to a seat just now is left out. */
export interface SeatView {
  /** An index into the game's players. */
  readonly player: number;
  readonly info: Pick<PlayerInfo, 'name' | 'look'> & Partial<PlayerInfo>;
  readonly isYou?: boolean;
  readonly deals: boolean;
  /** `turn`: the table waits for this player alone. `bid`: for this player among others. */
  readonly awaited?: 'turn' | 'bid';
  readonly bid: ShownBid | null;
  /** Null until the first card. The hands stay open until then, so that a changed bid is seen by all. */
  readonly taken: number | null;
  readonly cardsHeld: number;
  readonly forehead?: Card;
  /** Holds a card to their forehead, whether or not this viewer sees which. */
  readonly wearsCard?: boolean;
  readonly bust?: Bust;
  readonly mood?: Mood;
  /** This seat's card in the trick. */
  readonly played?: Card;
  /** That card was the trick's first. */
  readonly hasLed?: boolean;
  /** Plays the round's first card, which is yet to come. */
  readonly willLead?: boolean;
  readonly isWinning: boolean;
  readonly tookTrick: boolean;
  /** The round's outcome, once it may be shown. */
  readonly score?: SheetCell;
  readonly standing?: { readonly total: number; readonly place: number; readonly leads: boolean };
}

/** All that RoundTable draws. It is made from a snapshot, or from a frame of a replay. */
export interface TableView {
  /** Differs between any two deals. */
  readonly deal: string;
  readonly pace: Pace;
  readonly cards: number;
  readonly scene: Scene;
  /** Whether a card has been played in this round. */
  readonly hasPlayBegun: boolean;
  /** The cards that have just gone back to their hands. */
  readonly takenBack?: readonly Card[];
  /** Clockwise. */
  readonly seats: readonly SeatView[];
}

function sceneOf({ hold }: Snapshot, { phase }: AnyRound): Scene {
  if (hold === 'reveal') return 'reveal';
  if (phase === 'done' && hold !== 'trick') return 'score';
  if (phase === 'counting') return 'count';
  if (phase === 'changing') return 'change';
  return phase === 'bidding' ? 'bidding' : 'play';
}

/** A finished trick lies on the table through its hold. */
function trickOnTable({ game, hold }: Snapshot): { plays: Play[]; winner?: number } {
  const round = game?.round;
  if (!round) return { plays: [] };
  const held = hold === 'trick' ? round.finishedTricks.at(-1) : undefined;
  const cards = held?.cards ?? round.trick;
  const plays = playsOf(held?.leader ?? round.leader ?? 0, cards, round.seating);
  return { plays, winner: cards.length > 0 ? at(plays, trickWinner(cards, round.trump)).player : undefined };
}

/** Seats that are as they were `before` stay the same objects, and so are not drawn again. */
export function tableView(snapshot: Snapshot, round: AnyRound, before?: TableView | null): TableView {
  const { awaited, hold, players, table, you } = snapshot;
  const { sheet } = sheetOfSnapshot(snapshot);
  const dealt = snapshot.game?.round;
  const scene = sceneOf(snapshot, round);
  const { plays, winner } = trickOnTable(snapshot);
  const hasPlayBegun = plays.length + (dealt?.finishedTricks.length ?? 0) > 0;
  const taken = snapshot.pad?.round?.tricks ?? (dealt && hasPlayBegun ? dealt.taken : []);
  const foreheads = scene === 'count' || scene === 'reveal' ? null : dealt?.foreheads;
  // Who must change is told only once the sum has been seen.
  const bidding = scene === 'reveal' ? { ...round, turn: null } : round;
  const isForehead = isForeheadRound(table.rules, round.cards);
  const isDecided = sheet.places.some((place) => place > 1);

  const seatOf = (player: number): SeatView => ({
    player,
    info: at(players, player),
    isYou: player === you.player,
    deals: player === round.dealer,
    awaited: awaited.includes(player) ? (round.turn === null ? 'bid' : 'turn') : undefined,
    bid: bidOf(bidding, player),
    taken: round.bids[player] === null ? null : (taken[player] ?? null),
    cardsHeld: dealt?.handSizes[player] ?? 0,
    forehead: foreheads?.[player] ?? undefined,
    wearsCard: isForehead && (dealt ? dealt.handSizes[player] === 1 : round.phase !== 'playing'),
    bust: snapshot.bust[player] ?? undefined,
    mood: snapshot.moods[player],
    played: plays.find((play) => play.player === player)?.card,
    hasLed: player === plays[0]?.player,
    willLead: player === round.leader && !hasPlayBegun,
    isWinning: player === winner,
    tookTrick: player === winner && hold === 'trick',
    score: sheet.rows[round.index]?.cells[player] ?? undefined,
    standing: {
      total: at(sheet.totals, player),
      place: at(sheet.places, player),
      leads: isDecided && sheet.places[player] === 1,
    },
  });

  const seats = seatingOf(snapshot).map((player, index) => keepIfEqual(before?.seats[index], seatOf(player)));
  const takenBack =
    snapshot.takenBack && [snapshot.takenBack, ...snapshot.takenBack.later].map(({ card }) => card);
  return {
    deal: dealKey(snapshot) ?? '',
    pace: table.pace,
    cards: round.cards,
    scene,
    hasPlayBegun,
    takenBack,
    seats,
  };
}
