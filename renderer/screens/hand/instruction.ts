import { suitOf, type Card, type Choice, type RoundView, type SheetCell } from '../../../shared/engine';
import { calledYou, type Snapshot } from '../../../shared/protocol';
import { suitName } from '../../components/cards/card-names';
import { formatChange } from '../../components/sheet/points';
import { i18n } from '../../i18n';
import { isYourTurn } from '../../round/events';
import { playsItself } from '../../round/forced-moves';
import type { OwnMove, SeatView } from '../../round/table-view';
import { nameOf } from '../../round/wording';

const { t } = i18n.global;

/** What the tray says. Only what is about the player has a headline. */
export interface Words {
  readonly headline?: string;
  readonly detail?: string;
}

/** Two longer names than this would not fit the line, so they are counted instead. */
const LONGEST_PAIR = 16;
/** A longer line needs all of a small phone's space for itself. */
const LONGEST_WITH_REMINDER = 26;

/** The text in its form for "you", or with the name: that of another player, or of anyone on a shared device. */
function about(snapshot: Snapshot, player: number | null, key: string, values = {}): string {
  const form = player === calledYou(snapshot) ? 'you' : 'named';
  return t(`hand.about.${key}.${form}`, { ...values, name: nameOf(snapshot, player ?? -1) });
}

function waitingFor(snapshot: Snapshot, round: RoundView): string | undefined {
  const { awaited, players } = snapshot;
  const away = awaited.find((seat) => players[seat]?.away && !players[seat].standIn);
  if (away !== undefined) return t('hand.wait.away', { name: nameOf(snapshot, away) });

  const names = awaited.map((seat) => nameOf(snapshot, seat));
  const [name, other] = names;
  if (name === undefined) return undefined;
  if (round.phase === 'changing') return t('hand.wait.change', { name });
  if (round.phase === 'playing')
    return t(round.trick.length > 0 ? 'hand.wait.card' : 'hand.wait.lead', { name });
  if (other === undefined) return t('hand.wait.bid', { name });
  const fits = names.length === 2 && names.join('').length <= LONGEST_PAIR;
  return fits ? t('hand.wait.twoBids', { name, other }) : t('hand.wait.bids', { count: names.length });
}

function turnWords(snapshot: Snapshot, round: RoundView, choice: Choice): Words {
  const headline = (key: string): string => about(snapshot, snapshot.you.player, key);
  switch (choice.kind) {
    case 'bid':
      return round.foreheads
        ? { headline: headline('foreheadBid'), detail: t('hand.turn.oneOrNone') }
        : { headline: headline('bid'), detail: t('hand.turn.pickNumber') };
    case 'change-bid':
      return { headline: headline('change'), detail: t('hand.turn.mayNotAddUp', { cards: round.cards }) };
    case 'forehead-card':
      return { headline: headline('turn'), detail: t('hand.turn.tapIt') };
    case 'card': {
      const [led] = round.trick.map(suitOf);
      const canFollow = choice.options.some((card) => suitOf(card) === led);
      const task = round.hand.length === 1 ? 'tapIt' : !led ? 'lead' : canFollow ? 'follow' : 'free';
      return { headline: headline('turn'), detail: t(`hand.turn.${task}`, { suit: led && suitName(led) }) };
    }
  }
}

function holdWords(snapshot: Snapshot, round: RoundView, score: SheetCell | undefined): Words | null {
  const you = snapshot.you.player;
  switch (snapshot.hold) {
    case 'count':
    case 'reveal':
      return { detail: about(snapshot, you, 'hasBid', { bid: round.bids[you ?? -1] ?? round.sealedBid }) };
    case 'trick':
      return { detail: about(snapshot, round.finishedTricks.at(-1)?.winner ?? null, 'trick') };
    case 'round':
      if (!score) return {};
      return {
        headline: about(snapshot, you, score.hit ? 'hit' : 'miss'),
        detail: t('hand.outcome.points', { points: formatChange(score.points) }, Math.abs(score.points)),
      };
    case null:
      return null;
  }
}

/** What to do, or who is waited for, in a few words. `score` is the player's own, once the round is over. */
export function instruction(snapshot: Snapshot, round: RoundView, score?: SheetCell): Words {
  if (snapshot.table.paused) return { detail: t('hand.wait.paused') };
  if (playsItself(snapshot)) return { detail: t('hand.turn.last') };
  if (snapshot.prompt && isYourTurn(snapshot)) return turnWords(snapshot, round, snapshot.prompt.choice);
  const detail = waitingFor(snapshot, round);
  if (snapshot.prompt && detail && detail.length <= LONGEST_WITH_REMINDER)
    return { detail: `${detail}. ${t('hand.wait.mayChange')}` };
  return holdWords(snapshot, round, score) ?? { detail };
}

/** What is said while the host has yet to answer the player's move. */
export function pendingWords(snapshot: Snapshot, { bid, unsent }: OwnMove): Words {
  if (unsent) return { detail: t('hand.wait.unsent') };
  return typeof bid === 'number' ? { detail: about(snapshot, snapshot.you.player, 'hasBid', { bid }) } : {};
}

/** Why a card of the hand cannot be played now, or null if it can. The prompt alone decides. */
export function cardRefusal(snapshot: Snapshot, round: RoundView, card: Card | null): Words | null {
  const choice = snapshot.prompt?.choice;
  if (choice?.kind === 'forehead-card') return null;
  if (choice?.kind === 'card') {
    if (card && choice.options.includes(card)) return null;
    const [led] = round.trick;
    return {
      headline: t('hand.refused.card'),
      detail: t('hand.refused.follow', { suit: led && suitName(suitOf(led)) }),
    };
  }
  if (isYourTurn(snapshot))
    return { headline: t('hand.refused.bidFirst'), detail: t('hand.turn.pickNumber') };
  return { headline: t('hand.refused.notYet'), detail: waitingFor(snapshot, round) };
}

/** What the player's bid asks of the rest of the round. Null outside the play. */
export function ownTask({ bid, taken, bust, score }: SeatView): string | null {
  if (typeof bid?.bid !== 'number' || taken === null || score) return null;
  const needed = bid.bid - taken;
  if (bust) return t(needed < 0 ? 'hand.task.tooMany' : 'hand.task.tooFew');
  if (needed > 0) return t(taken === 0 ? 'hand.task.needs' : 'hand.task.needsMore', { needed });
  return t(bid.bid === 0 ? 'hand.task.none' : 'hand.task.noMore');
}

/** What a run of hits or misses added to the round's points. */
export function runSentence({ hit, streakPenalty, runPoints }: SheetCell): string {
  return [
    streakPenalty > 0 && t('hand.outcome.streak', { penalty: streakPenalty }),
    runPoints && t(hit ? 'hand.outcome.hitRun' : 'hand.outcome.missRun', { points: formatChange(runPoints) }),
  ]
    .filter(Boolean)
    .join(' ');
}
