import { suitOf, type Card, type Choice, type RoundView } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import { cardName, suitName } from '../../components/cards/card-names';
import { i18n } from '../../i18n';
import { isYourTurn } from '../../round/events';
import { playsItself } from '../../round/forced-moves';
import { about, nameOf, sumSentence } from '../../round/wording';

const { t } = i18n.global;

/** Two longer names than this would not fit the line, so they are counted instead. */
const LONGEST_PAIR = 16;
/** A longer sentence needs both lines of a small phone for itself. */
const LONGEST_WITH_REMINDER = 36;

function waitingSentence(snapshot: Snapshot, round: RoundView): string {
  const { awaited } = snapshot;
  const away = awaited.find((seat) => snapshot.players[seat]?.away && !snapshot.players[seat].standIn);
  if (away !== undefined) return t('hand.wait.away', { name: nameOf(snapshot, away) });

  const names = awaited.map((seat) => nameOf(snapshot, seat));
  const [name, other] = names;
  if (name === undefined) return t('hand.wait.moment');
  if (round.phase === 'changing') return t('hand.wait.change', { name });
  if (round.phase === 'playing')
    return t(round.trick.length > 0 ? 'hand.wait.card' : 'hand.wait.lead', { name });
  if (other === undefined) return t('hand.wait.bid', { name });
  const fits = names.length === 2 && names.join('').length <= LONGEST_PAIR;
  return fits ? t('hand.wait.twoBids', { name, other }) : t('hand.wait.bids', { count: names.length });
}

function turnSentence(choice: Choice, round: RoundView): string {
  if (choice.kind === 'bid' && round.foreheads) return t('hand.turn.foreheadBid');
  if (choice.kind === 'change-bid' && choice.options.length === 1)
    return t('hand.turn.onlyBid', { cards: round.cards, bid: choice.options[0] });
  const only = choice.kind === 'card' && choice.options.length === 1 ? choice.options[0] : undefined;
  if (only)
    return round.hand.length === 1
      ? t('hand.turn.forehead-card')
      : t('hand.turn.only', { card: cardName(only) });
  const [led] = round.trick;
  if (choice.kind !== 'card' || !led) return t(`hand.turn.${choice.kind}`, { cards: round.cards });
  const suit = suitName(suitOf(led));
  const canFollow = choice.options.some((card) => suitOf(card) === suitOf(led));
  return t(canFollow ? 'hand.turn.follow' : 'hand.turn.free', { suit });
}

function holdSentence(snapshot: Snapshot, round: RoundView): string | null {
  switch (snapshot.hold) {
    case 'count':
      return t('events.count');
    case 'reveal':
      return sumSentence(round);
    case 'trick':
      return about(snapshot, round.finishedTricks.at(-1)?.winner ?? 0, 'trick');
    case 'round':
      return t(snapshot.game?.finished ? 'hand.wait.result' : 'hand.wait.deal');
    case null:
      return null;
  }
}

/** The one plain sentence that says what to do, or who is waited for. */
export function instruction(snapshot: Snapshot, round: RoundView): string {
  if (snapshot.table.paused) return t('events.paused');
  if (playsItself(snapshot)) return t('hand.turn.last');
  if (snapshot.prompt && isYourTurn(snapshot)) return turnSentence(snapshot.prompt.choice, round);
  const sentence = holdSentence(snapshot, round) ?? waitingSentence(snapshot, round);
  return snapshot.prompt && sentence.length <= LONGEST_WITH_REMINDER
    ? `${sentence} ${t('hand.wait.mayChange')}`
    : sentence;
}

/** Why a card of the hand cannot be played now, or null if it can. The prompt alone decides. */
export function cardRefusal(snapshot: Snapshot, round: RoundView, card: Card | null): string | null {
  const choice = snapshot.prompt?.choice;
  if (choice?.kind === 'forehead-card') return null;
  if (choice?.kind === 'card') {
    if (card && choice.options.includes(card)) return null;
    const [led] = round.trick;
    return t('hand.refused.follow', { suit: led ? suitName(suitOf(led)) : '' });
  }
  if (isYourTurn(snapshot)) return t('hand.refused.bidFirst');
  return `${t('hand.refused.notYet')} ${instruction(snapshot, round)}`;
}
