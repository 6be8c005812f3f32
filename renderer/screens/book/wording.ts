import type { FileProblem } from '../../../shared/protocol';
import { FIRST_PAPER_YEAR, type ListedGame, type ListedPlayer } from '../../../shared/protocol/book';
import { isolate, namesText } from '../../components/base/names';
import { parseWholeNumber } from '../../components/base/fields';
import { capitalised } from '../../components/cards/card-names';
import { causeText, notOpenedText } from '../../components/file-problem-words';
import { formatPoints } from '../../components/sheet/points';
import { unbalancedInWords } from '../../components/sheet/sheet-words';
import { resultNote } from '../../finale/result-words';
import { i18n, region } from '../../i18n';
import { rulesInBrief, rulesName } from '../../rules/rule-words';
import type { BookFailure } from './ask-book';

const { t } = i18n.global;

/** The host gives its own wall clock with an offset, which is shown as it stands, wherever this device thinks it is. */
function wallClockText(timestamp: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(`${timestamp.slice(0, 19)}Z`).toLocaleString(region(), { ...parts, timeZone: 'UTC' });
}

export function dateText(timestamp: string): string {
  return wallClockText(timestamp, { day: 'numeric', month: 'long', year: 'numeric' });
}

export function titleText({ title, playedAt }: ListedGame): string {
  return title || dateText(playedAt);
}

export function winnersOf({ players }: ListedGame): ListedPlayer[] {
  return players.filter(({ isWinner }) => isWinner);
}

/** Who won, or who leads or led. Empty before the first score. */
export function outcomeText(game: ListedGame): string {
  const winners = winnersOf(game);
  const named = winners.length > 0 ? winners : game.players.filter(({ place }) => place === 1);
  const [first] = named;
  if (!first || game.roundsDone === 0) return '';
  const text = winners.length > 0 ? 'won' : game.state === 'unfinished' ? 'leads' : 'led';
  return t(`book.${text}`, { names: namesText(named), points: formatPoints(first.total) }, named.length);
}

/** Why the game does not count, or does not count for someone. Empty when there is nothing to explain. */
export function countingText({ status, players }: ListedGame): string {
  if (status === 'other-version') return t('book.versions.why');
  return resultNote(
    status,
    players.filter(({ hasResult }) => !hasResult),
  );
}

/** When, how and how long. A game with no name has its date for a title, so that is not said again. */
export function factsOf(game: ListedGame): string[] {
  const { title, series, playedAt, mode, state, roundsDone, rounds } = game;
  const time = t('book.time', { time: wallClockText(playedAt, { hour: '2-digit', minute: '2-digit' }) });
  return [
    title ? `${dateText(playedAt)} ${time}` : capitalised(time),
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
