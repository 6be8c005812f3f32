import { keysOf, STANDARD_RULES } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import { i18n } from '../../i18n';
import { roundsAt, roundsFor, rulesInWords } from '../../rules/rule-words';
import { LESSON_RULES, OPPONENTS } from './script';

const { t } = i18n.global;

export interface Page {
  readonly title: string;
  readonly text: string;
}

/** With its title, a page stays within 30 words. */
const MOST_WORDS = 25;

/** Whole sentences, as many at a time as a page takes. */
function splitIntoPages(text: string): string[] {
  const pages: string[] = [];
  for (const sentence of text.match(/\S.*?(\.(?= )|$)/g) ?? []) {
    const longer = `${pages.at(-1)} ${sentence}`;
    if (pages.length > 0 && longer.split(' ').length <= MOST_WORDS) pages.splice(-1, 1, longer);
    else pages.push(sentence);
  }
  return pages;
}

/** The last pages say how the real table's rules differ from the lesson's, or the standard game's if there is no table. */
export function endingPages(waiting: Snapshot | null): Page[] {
  const learnt = rulesInWords(LESSON_RULES, roundsFor(LESSON_RULES, OPPONENTS + 1));
  const here = rulesInWords(waiting?.table.rules ?? STANDARD_RULES, roundsAt(waiting), waiting?.table.mode);
  const place = waiting ? 'table' : 'standard';
  const differences = keysOf(here)
    .filter((topic) => here[topic] !== learnt[topic])
    .flatMap((topic) => {
      const title = t(`lesson.end.${place}`, { topic: t(`rules.topics.${topic}`) });
      return splitIntoPages(here[topic]).map((text) => ({ title, text }));
    });
  const rest = t(differences.length > 0 ? 'lesson.end.restIsSame' : 'lesson.end.allIsSame');
  const onPad = waiting?.table.mode === 'pad' ? [t('lesson.end.realCards')] : [];
  return [...differences, { title: t('lesson.end.title'), text: [...onPad, rest].join(' ') }];
}
