import { range, sum, type AnyRound, type RoundPlan } from '../../shared/engine';
import { calledYou, type Snapshot } from '../../shared/protocol';
import { isolate } from '../components/base/names';
import { suitName } from '../components/cards/card-names';
import { i18n } from '../i18n';
import type { SeatView } from './table-view';

const { t } = i18n.global;

/** The people that a sentence can be about, and which of them reads it. */
interface Company {
  readonly players: readonly { readonly name: string }[];
  readonly you?: Pick<Snapshot['you'], 'player' | 'sharesDevice'>;
}

export function nameOf({ players }: Company, player: number): string {
  return isolate(players[player]?.name ?? '');
}

/** Says it of "you" or of a name: each such text has both forms, since the verbs differ. */
export function about(company: Company, player: number, key: string, values = {}): string {
  const { you } = company;
  const form = you && player === calledYou({ you }) ? 'you' : 'other';
  return t(`events.${key}.${form}`, { ...values, name: nameOf(company, player) });
}

/** "One, two," on the second beat. A count that is paused stands at the first. */
export function countSoFar(beat: number): string {
  return range(beat || 1)
    .map((index) => t(`round.count.${index + 1}`))
    .join(' ');
}

/** "5 bid on 4 tricks." */
export function sumSentence(round: AnyRound): string {
  const values = { sum: sum(round.bids), tricks: t('common.tricks', round.cards) };
  return values.sum === round.cards ? t('events.sum.even', values) : t('events.sum.uneven', values);
}

/** A coming round's trump, for the middle of a sentence. */
export function trumpWord(trump: RoundPlan['trump']): string {
  if (trump === 'drawn') return t('round.drawnTrump');
  return trump ? suitName(trump) : t('round.noTrump');
}

/** How a seat's tricks stand against its bid. Before the first card, every seat is short. */
export function tricksTone({ bid, taken }: SeatView): 'short' | 'exact' | 'over' {
  const needed = taken === null ? 1 : (bid?.bid ?? 0) - taken;
  return needed > 0 ? 'short' : needed < 0 ? 'over' : 'exact';
}

function bidInWords({ bid: shown, taken }: SeatView): string {
  if (!shown) return t('round.noBid');
  const { bid } = shown;
  if (bid === null) return t('cards.sealed');
  return taken === null ? t('cards.bid', { bid }) : t('cards.takenOfBid', { taken, bid });
}

/** A seat's plate, for a screen reader. */
export function seatSentence(seat: SeatView): string {
  const { info, deals, standing } = seat;
  const presence = info.standIn ? t('common.standIn') : info.away && t('common.away');
  const points = standing && t('round.points', standing.total);
  return [
    bidInWords(seat),
    seat.score ? t(seat.score.hit ? 'round.hit' : 'round.miss') : seat.bust && t('round.bust'),
    info.kind === 'bot' && t('common.bot'),
    deals && t('round.dealer'),
    seat.willLead && t('round.willLead'),
    presence,
    info.hints && t('lobby.seat.hints'),
    points,
    standing?.leads && t('round.leadsGame'),
  ]
    .filter(Boolean)
    .join('. ');
}
