import {
  at,
  impliedTricks,
  isBetweenRounds,
  isForeheadRound,
  padObstacle,
  sum,
  tricksIfOthersHit,
  type PadRoundView,
  type PadStep,
  type PadView,
} from '../../../shared/engine';
import type { PlayerInfo } from '../../../shared/protocol';
import { isolate, namesText } from '../../components/base/names';
import { i18n } from '../../i18n';
import { isCertain, type Cell, type Problem, type WrittenRound } from './cells';

const { t } = i18n.global;

export function nameOf(players: readonly PlayerInfo[], player: number): string {
  return isolate(at(players, player).name);
}

export function problemInWords(problem: Problem, players: readonly PlayerInfo[]): string {
  if (problem.refusal === 'bid-adds-up')
    return t('pad.ask.change', { name: nameOf(players, problem.player) });
  if (problem.refusal === 'marks-do-not-add-up' && problem.players.length === 0)
    return t('pad.problem.nobody-marked');
  const names = 'players' in problem ? namesText(problem.players.map((player) => at(players, player))) : '';
  return t(`pad.problem.${problem.refusal}`, { ...problem, names });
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

function bidQuestion(round: PadRoundView, player: number, name: string): string {
  if (round.phase === 'changing' && round.turn === player) return t('pad.ask.change', { name });
  if (round.phase === 'counting') return t('pad.ask.unrevealed', { name });
  const isSealed = round.hasBid[player] && round.bids[player] === null;
  return t(isSealed ? 'pad.ask.sealed' : 'pad.ask.bid', { name });
}

export function questionFor(
  pad: PadView,
  round: PadRoundView,
  cell: Cell,
  players: readonly PlayerInfo[],
): string {
  if (cell.field === 'trump') return t(pad.rules.trump === 'fixed' ? 'pad.ask.otherTrump' : 'pad.ask.trump');
  const name = nameOf(players, cell.player);
  if (cell.field === 'bid') return bidQuestion(round, cell.player, name);
  const implied = impliedTricks(round, pad.seating);
  const own = implied.find(({ player }) => player === cell.player);
  if (!own) return t('pad.ask.tricks', { name });
  if (!isCertain(implied)) return t('pad.ask.restHit', { name });
  return implied.length > 1
    ? t('pad.ask.zeros')
    : t('pad.ask.proposed', { name, tricks: t('common.tricks', own.tricks) });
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
  const excess = sum(round.bids) - round.cards;
  return t(`pad.balance.${excess === 0 ? 'even' : excess > 0 ? 'over' : 'under'}`, { n: Math.abs(excess) });
}

export function roleInWords({ dealer, leader }: WrittenRound, player: number): string {
  if (dealer === player) return t(leader === player ? 'pad.dealsAndLeads' : 'pad.deals');
  return leader === player ? t('pad.leads') : '';
}
