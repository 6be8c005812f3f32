import {
  at,
  isBetweenRounds,
  isForeheadRound,
  padObstacle,
  tricksIfOthersHit,
  type PadRoundView,
  type PadStep,
  type PadView,
} from '../../../shared/engine';
import type { PlayerInfo } from '../../../shared/protocol';
import { isolate, namesText } from '../../components/base/names';
import { i18n } from '../../i18n';
import { bidSum } from '../../round/bids';
import type { Cell, Problem, WrittenRound } from './cells';

const { t } = i18n.global;

export function nameOf(players: readonly PlayerInfo[], player: number): string {
  return isolate(at(players, player).name);
}

export function problemInWords(slip: Problem, players: readonly PlayerInfo[]): string {
  if (slip.refusal === 'bid-adds-up') return t('pad.ask.change', { name: nameOf(players, slip.player) });
  if (slip.refusal === 'marks-do-not-add-up' && slip.players.length === 0) return t('pad.slip.nobody-marked');
  const names = 'players' in slip ? namesText(slip.players.map((player) => at(players, player))) : '';
  return t(`pad.slip.${slip.refusal}`, { ...slip, names });
}

export function undoneInWords(step: PadStep, players: readonly PlayerInfo[]): string {
  const name = step.player === null ? '' : nameOf(players, step.player);
  return t(`pad.undone.${step.type}`, { name, round: step.round + 1 });
}

/** What to deal, until the first thing is written in the round. With a `dealer`, it is said to someone else. */
export function dealInWords({ rules }: PadView, round: PadRoundView, dealer?: string): string {
  if (!isBetweenRounds(round)) return '';
  const deal = t(dealer ? 'pad.follow.deal' : 'pad.ask.deal', {
    name: dealer,
    cards: t('common.cards', round.cards),
  });
  return isForeheadRound(rules, round.cards) ? `${deal} ${t('pad.ask.forehead')}` : deal;
}

export function questionFor(round: PadRoundView, cell: Cell, players: readonly PlayerInfo[]): string {
  if (cell.field === 'trump') return t('pad.ask.trump');
  const name = nameOf(players, cell.player);
  if (cell.field === 'bid') {
    return t(round.phase === 'changing' && round.turn === cell.player ? 'pad.ask.change' : 'pad.ask.bid', {
      name,
    });
  }
  if (round.proposed?.player !== cell.player) return t('pad.ask.tricks', { name });
  const { tricks } = round.proposed;
  return t('pad.ask.proposed', { name, tricks: t('common.tricks', tricks) });
}

/** What the marks so far come to, or what they lack. */
export function marksInWords(pad: PadView, round: PadRoundView, players: readonly PlayerInfo[]): string {
  const [first, ...others] = round.marked;
  const fits = padObstacle(pad, round, true) === null;
  if (first === undefined) return t(fits ? 'pad.marks.any' : 'pad.marks.who');
  if (!fits) return t('pad.marks.more');
  if (others.length > 0) return t('pad.marks.several', { n: round.marked.length });
  const tricks = tricksIfOthersHit(round)[first] ?? 0;
  return t('pad.marks.one', { name: nameOf(players, first), tricks: t('common.tricks', tricks) });
}

/** Over- or underbid, once every bid is shown. */
export function balanceInWords(round: WrittenRound, players: readonly number[]): string {
  if (players.some((player) => round.bids[player] === null)) return t('pad.sum');
  const { balance, off } = bidSum(round);
  return t(`round.balance.${balance}`, { n: off });
}
