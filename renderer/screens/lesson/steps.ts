import { at, suitOf, type Card, type RoundView } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import { suitName } from '../../components/cards/card-names';
import { i18n } from '../../i18n';
import { ROUNDS } from './script';

const { t, te } = i18n.global;

/** The step of the round, as the lesson's texts name it. A step that has no text is played as in any game. */
function stepOf({ hold, prompt }: Snapshot, round: RoundView): string | null {
  const tricks = round.finishedTricks.length;
  if (hold) return hold === 'trick' ? `trick${tricks}` : hold;
  if (prompt?.choice.kind === 'card') return `card${tricks + 1}`;
  return prompt && prompt.choice.kind;
}

function keyAt(snapshot: Snapshot, round: RoundView, part: string): string {
  return `lesson.rounds.${at(ROUNDS, round.index).topic}.${stepOf(snapshot, round)}.${part}`;
}

/** `letters` are those in the corners of this device's ace, king, queen and jack, such as "A K Q J". */
function textAt(snapshot: Snapshot, round: RoundView, part: string, letters: string): string | null {
  const key = keyAt(snapshot, round, part);
  const [ace, king, queen, jack] = letters.split(' ');
  const [, first, second] = snapshot.players.map(({ name }) => name);
  return te(key) ? t(key, { first, second, ace, king, queen, jack }) : null;
}

/** What the teacher says now, if anything. */
export function instructionAt(snapshot: Snapshot, letters: string): string | null {
  const round = snapshot.game?.round;
  const hasSealed = snapshot.prompt?.choice.kind === 'bid' && round?.sealedBid !== null;
  return round && !hasSealed ? textAt(snapshot, round, 'say', letters) : null;
}

/** Whether the table is paused on a reveal, a trick or a round's end that the lesson explains. */
export function awaitsReader(snapshot: Snapshot): boolean {
  const round = snapshot.game?.round;
  return snapshot.hold !== null && !!round && te(keyAt(snapshot, round, 'say'));
}

/** Why the learner should not make this move. Null if it is right, or if the hand's own refusal says enough. */
export function objectionTo(snapshot: Snapshot, move: number | Card, letters: string): string | null {
  const round = snapshot.game?.round;
  const choice = snapshot.prompt?.choice;
  if (!round || !choice || choice.kind === 'forehead-card') return null;
  const { bids, changedBid, cards } = at(ROUNDS, round.index);
  const isAllowed = choice.options.some((option) => option === move);

  if (choice.kind !== 'card') {
    const right = choice.kind === 'bid' ? bids[0] : changedBid;
    if (typeof move !== 'number' || !isAllowed || right === undefined || move === right) return null;
    return textAt(snapshot, round, move < right ? 'tooLow' : 'tooHigh', letters);
  }
  if (typeof move === 'number') return null;
  if (!isAllowed) return t('lesson.mustFollow', { suit: suitName(suitOf(at(round.trick, 0))) });
  const right = cards[round.finishedTricks.length] ?? move;
  return move === right ? null : textAt(snapshot, round, 'wrong', letters);
}
