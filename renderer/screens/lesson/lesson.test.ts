// @vitest-environment happy-dom
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  GAME_PRESETS,
  range,
  SCORING_PRESETS,
  STANDARD_RULES,
  type Card,
  type Rules,
} from '../../../shared/engine';
import { textsOf, type Texts } from '../../../shared/locales/catalogue';
import { LANGUAGES } from '../../../shared/locales/languages';
import type { Snapshot } from '../../../shared/protocol';
import { StagedGame } from '../../../testing/stage';
import { speakInTest } from '../../../testing/texts';
import { isYourTurn } from '../../round/events';
import { roundsAt, rulesInWords } from '../../rules/rule-words';
import { endingPages } from './ending';
import { openLessonTable } from './lesson-table';
import { LEARNER, LESSON_RULES, ROUNDS } from './script';
import { awaitsReader, objectionTo, instructionAt } from './steps';

type Move = number | Card;

const LETTERS = 'E K D Kn';
const VALUES = { first: 'Dagros', second: 'Blakken', ace: 'E', king: 'K', queen: 'D', jack: 'Kn' };

const wordsIn = (text: string) => text.split(/\s+/).length;
const leaves = (texts: Texts | string, key = ''): [string, string][] =>
  typeof texts === 'string'
    ? [[key, texts]]
    : Object.entries(texts).flatMap(([name, each]) => leaves(each, name));
const lobbyWith = (rules: Partial<Rules>) =>
  new StagedGame({ names: ['Kari', 'Ola', 'Per'], rules }).seenBy(0);

beforeEach(() => {
  vi.useFakeTimers();
  speakInTest('en');
});
afterEach(() => {
  vi.useRealTimers();
  speakInTest('en');
});

/** Tries every move at each turn, and makes the one that `pick` takes of those that are not held back. */
async function takeLesson(pick: (accepted: Move[]) => Move) {
  const table = openLessonTable('Ida');
  const heard = new Set<string | null>();
  const now = () => table.snapshot.value!;
  while (now().table.stage !== 'finished') {
    const { prompt, game } = now();
    heard.add(instructionAt(now(), LETTERS));
    if (awaitsReader(now())) table.goOn();
    else if (prompt && 'options' in prompt.choice && isYourTurn(now())) {
      const moves: readonly Move[] =
        prompt.choice.kind === 'card' ? game!.round!.hand : prompt.choice.options;
      moves.forEach((move) => heard.add(objectionTo(now(), move, LETTERS)));
      const move = pick(moves.filter((each) => objectionTo(now(), each, LETTERS) === null));
      const answer = await table.request(
        typeof move === 'number'
          ? { type: 'bid', prompt: prompt.id, bid: move }
          : { type: 'play', prompt: prompt.id, card: move },
      );
      expect(answer.error).toBeNull();
    } else {
      expect(vi.getTimerCount()).toBeGreaterThan(0);
      await vi.advanceTimersToNextTimerAsync();
    }
  }
  table.close();
  return { results: now().game!.results, heard: [...heard].filter((text) => text !== null) };
}

test('every way through the lesson makes all seven bids, and only the sixth is changed', async () => {
  // Only the trump round leaves a choice: among three cards, and then among two at most.
  for (const way of range(6)) {
    const { results } = await takeLesson((accepted) => accepted[way % accepted.length]!);
    expect(results.map(({ tricks }) => tricks[LEARNER])).toEqual([1, 1, 1, 1, 0, 2, 0]);
    expect(results.map(({ bids }) => bids[LEARNER])).toEqual([1, 1, 1, 1, 0, 2, 0]);
    expect(results.map(({ trump }) => trump)).toEqual([null, null, null, 'C', null, null, null]);
    expect(results.flatMap(({ changed }, index) => (changed ? [[index, changed]] : []))).toEqual([
      [5, { player: LEARNER, from: 1 }],
    ]);
    // What is said of the second opponent's miss.
    expect([results[2]!.bids[2], results[2]!.tricks[2]]).toEqual([0, 1]);
  }
});

test('the dealer, the chip and the letters in the corners are explained before they are relied on', async () => {
  const { heard } = await takeLesson(([first]) => first!);
  const firstWith = (word: RegExp) => heard.find((text) => word.test(text));
  expect(firstWith(/dealer|chip/)).toContain('The D chip by your face shows that you are the dealer');
  expect(firstWith(/\bace\b/i)).toContain('Your E is an ace');
  expect(firstWith(/king\b|queen|jack/)).toContain('king (K), queen (D), jack (Kn)');
});

test('the table stands still for a slow reader, and leaves no timer when it is closed', async () => {
  const table = openLessonTable('Ida');
  const now = (): Snapshot => table.snapshot.value!;
  await table.request({ type: 'bid', prompt: now().prompt!.id, bid: ROUNDS[0]!.bids[LEARNER] });
  await vi.advanceTimersByTimeAsync(600_000);
  expect(now().hold).toBe('reveal');
  table.goOn();
  expect(now().hold).toBeNull();
  expect(vi.getTimerCount()).toBe(1);
  table.close();
  expect(vi.getTimerCount()).toBe(0);
});

describe.each(LANGUAGES)('in %s', (language) => {
  beforeEach(() => void speakInTest(language));

  test('every text of a round is heard, and no step has more than 30 words', async () => {
    const { heard } = await takeLesson(([first]) => first!);
    const { lesson } = textsOf(language) as Record<string, Record<string, Texts>>;
    const written = leaves(lesson!.rounds!)
      .filter(([key]) => key !== 'title')
      .map(([, text]) => text.replace(/\{(\w+)\}/g, (_, name) => VALUES[name]));
    expect(heard).toEqual(expect.arrayContaining(written));
    const welcome = leaves(lesson!.welcome!).map(([, text]) => text);
    expect([...heard, welcome.join(' ')].filter((text) => wordsIn(text) > 30)).toEqual([]);
  });

  test.each<Partial<Rules>>([
    GAME_PRESETS.international,
    { trump: 'drawn-picture-none', forehead: true, hookOneCard: false, firstLead: 'highest-bid' },
    {
      twosAsMarkers: true,
      hook: 'none',
      scoring: { ...SCORING_PRESETS.squares, miss: 'growing', penalty: 5 },
    },
  ])('the ending tells all that differs, at most 30 words at a time: %#', (rules) => {
    const lobby = lobbyWith(rules);
    const pages = endingPages(lobby);
    expect(pages.filter(({ title, text }) => wordsIn(`${title} ${text}`) > 30)).toEqual([]);
    const told = pages.map(({ text }) => text).join(' ');
    const standard = rulesInWords(LESSON_RULES, roundsAt(lobbyWith(LESSON_RULES)));
    for (const text of Object.values(rulesInWords(lobby.table.rules, roundsAt(lobby))))
      expect(told.includes(text), text).toBe(!Object.values(standard).includes(text));
  });
});

test('the standard game differs only in its length', () => {
  const titles = (waiting: Snapshot | null) => endingPages(waiting).map(({ title }) => title);
  expect(titles(null)).toEqual(['In a whole game: Rounds', 'You can play Bondebridge!']);
  expect(titles(lobbyWith(STANDARD_RULES))).toEqual([
    'Different at this table: Rounds',
    'You can play Bondebridge!',
  ]);
  expect(endingPages(lobbyWith(LESSON_RULES))).toMatchObject([{ text: expect.stringContaining('just as') }]);
});
