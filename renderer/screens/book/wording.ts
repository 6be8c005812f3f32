import { isDecided, leadersOf } from '../../../shared/book/summary';
import type { FileProblem } from '../../../shared/protocol';
import { FIRST_PAPER_YEAR, type ListedGame } from '../../../shared/protocol/book';
import { isolate, namesText } from '../../components/base/names';
import { parseWholeNumber } from '../../components/base/fields';
import { capitalised } from '../../components/cards/card-names';
import { causeText, notOpenedText } from '../../components/file-problem-words';
import { formatPoints } from '../../components/sheet/points';
import { unbalancedInWords } from '../../components/sheet/sheet-words';
import { i18n, region } from '../../i18n';
import { rulesInBrief, rulesName } from '../../rules/rule-words';
import type { BookFailure } from './ask-book';

const { t } = i18n.global;

export function dateText(timestamp: string): string {
  return new Date(timestamp).toLocaleDateString(region(), { day: 'numeric', month: 'long', year: 'numeric' });
}

function timeText(timestamp: string): string {
  return new Date(timestamp).toLocaleTimeString(region(), { hour: '2-digit', minute: '2-digit' });
}

export function titleText({ title, startedAt }: ListedGame): string {
  return title || dateText(startedAt);
}

/** Who won, or who leads. Empty before the first score. */
export function outcomeText(game: ListedGame): string {
  const leaders = leadersOf(game);
  const [first] = leaders;
  if (!first) return '';
  const values = { names: namesText(leaders), points: formatPoints(first.total) };
  return isDecided(game) ? t('book.won', values, leaders.length) : t('book.leads', values, leaders.length);
}

/** When, how and how long. A game with no name has its date for a title, so that is not said again. */
export function factsOf(game: ListedGame): string[] {
  const { title, series, startedAt, mode, state, roundsDone, rounds } = game;
  const time = t('book.time', { time: timeText(startedAt) });
  return [
    title ? `${dateText(startedAt)} ${time}` : capitalised(time),
    ...(series ? [t('holiday.series.named', { name: isolate(series) })] : []),
    t(`common.modes.${mode}`),
    game.rulesName ? isolate(game.rulesName) : rulesName(game),
    t(`book.rounds.${state}`, { done: roundsDone, rounds }, rounds),
  ];
}

/** Empty when every round adds up. */
export function unbalancedText({ unbalanced }: ListedGame): string {
  return unbalanced.length > 0 ? unbalancedInWords(unbalanced) : '';
}

export function rulesText({ rules, startedWith, mode }: ListedGame): string {
  return rulesInBrief(rules, startedWith, mode).join(' · ');
}

export function problemText(problem: FileProblem): string {
  return `${notOpenedText(problem)} ${causeText(problem)}`;
}

export function failureText(failure: BookFailure): string {
  return failure.error === 'bad-file'
    ? problemText(failure.problem)
    : t(`book.errors.${failure.error}`, { first: FIRST_PAPER_YEAR });
}

export function percentText(share: number): string {
  return share.toLocaleString(region(), { style: 'percent' });
}

/** A year that has been. Two digits, as in "-87", mean the latest that ends so. */
export function parseYear(text: string, thisYear: number): number | null {
  const [, digits] = /^['’-]?(\d\d)$/.exec(text.trim()) ?? [];
  return digits === undefined
    ? parseWholeNumber(text, FIRST_PAPER_YEAR, thisYear)
    : thisYear - ((thisYear - Number(digits)) % 100);
}

export function decimalText(value: number): string {
  return value.toLocaleString(region(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
