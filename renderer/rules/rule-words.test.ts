import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import {
  completeRules,
  GAME_PRESETS,
  RULE_NAMES,
  RULE_ROWS,
  ruleApplies,
  SCORING_PRESETS,
  STANDARD_RULES,
  toggleVariant,
  VARIANTS,
  withRule,
  type GivenRules,
  type RuleName,
  type Rules,
  type ScorerAction,
} from '../../shared/engine';
import { anySetup, anyValue, SEED } from '../../shared/engine/test-kit';
import { textsOf } from '../../shared/locales/catalogue';
import { LANGUAGES, type Language } from '../../shared/locales/languages';
import { StagedGame } from '../../testing/stage';
import { parseWholeNumber } from '../components/base/fields';
import { i18n } from '../i18n';
import { briefWithin, roundsAt, roundsFor, rulesInBrief, rulesInWords, rulesName } from './rule-words';

const { t, setLocaleMessage, locale } = i18n.global;
const speak = (language: Language) => setLocaleMessage(locale.value, textsOf(language, 'first'));
beforeEach(() => speak('en'));

const words = (changes: GivenRules, players = 4) =>
  rulesInWords(completeRules(changes), roundsFor(completeRules(changes), players));
const brief = (changes: GivenRules, players = 4) => rulesInBrief(completeRules(changes), players).join(' · ');

test.each(LANGUAGES)('every combination of rules has its words, in %s', (language) => {
  speak(language);
  fc.assert(
    fc.property(anySetup, ({ rules, players }) => {
      const all = [
        ...Object.values(rulesInWords(rules, roundsFor(rules, players))),
        ...rulesInBrief(rules, players),
      ];
      expect(all.join('\n')).not.toMatch(/rules\.|cards\.\w|undefined|NaN| {2}| [.,]/);
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test.each(RULE_NAMES)('the rule %s has a label, and changes both the sentences and the summary', (name) => {
  const { values, standard, onlyWith = {} } = RULE_ROWS[name];
  const set = (rules: Rules, rule: string, value: unknown) =>
    withRule(rules, rule as RuleName, value as never);
  const before = Object.entries(onlyWith).reduce(
    (rules, [other, [value]]) => set(rules, other, value),
    STANDARD_RULES,
  );
  const others = fc
    .sample(anyValue(values), { seed: SEED, numRuns: 30 })
    .filter((value) => value !== standard);
  const after = others.map((value) => set(before, name, value));
  expect(ruleApplies(before, name, 'pad')).toBe(true);
  expect(i18n.global.te(`rules.rows.${name}.label`)).toBe(true);
  expect(after.map((rules) => words(rules))).not.toEqual(after.map(() => words(before)));
  // The summary gives the largest hand, and leaves out whether it is played twice.
  if (name !== 'repeatTurn')
    expect(after.map((rules) => brief(rules))).not.toEqual(after.map(() => brief(before)));
});

test('after a latecomer, the words and the rounds are those that are dealt', () => {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per', 'Liv'], mode: 'pad' });
  game.start({ ladder: 'down', peak: 12, twosAsMarkers: true });
  const write = (action: ScorerAction) => game.host.send({ type: 'pad', action });
  for (const player of game.players.keys()) {
    write({ type: 'bid', round: 0, player, bid: 0 });
    write({ type: 'tricks', round: 0, player, tricks: 3 });
  }
  write({ type: 'score', round: 0 });
  write({ type: 'arrive', name: 'Åse', seat: 0, points: 0 });
  const pad = game.host.snapshot.pad!;
  const rounds = roundsAt(game.host.snapshot);
  expect(rounds.plan.map(({ cards }) => cards).slice(0, 4)).toEqual([12, 10, 10, 9]);
  const said = rulesInWords(pad.rules, rounds);
  expect(said.rounds).toContain('With 5 players now at the table, nobody gets more than 10 cards.');
  expect(said.trump).not.toContain(t('rules.trump.markers'));
  expect(words(pad.rules).trump).toContain(t('rules.trump.markers'));
});

test('the words give the hands that this table will really get', () => {
  expect(words({}, 7).rounds).toContain('from 1 card to 7');
  expect(words({}, 7).rounds).toContain('no room for more with 7 players');
  expect(words({}, 5).rounds).not.toContain('no room');
  expect(words({ trump: 'drawn', peak: 13 }).trump).toContain('When the whole deck is dealt');
  expect(words({ trump: 'drawn' }).trump).not.toContain('When the whole deck is dealt');
  expect(words({ peak: 3 }).trump).toContain('no round has a trump');
});

test('the words give the points that the engine gives', () => {
  const growing = { ...STANDARD_RULES.scoring, miss: 'growing', penalty: 2 } as const;
  expect(words({ scoring: growing }).points).toContain('2 for one trick off, 6 for two, 12 for three');
  expect(words({ scoring: { ...growing, penalty: 0 } }).points).toContain('A miss scores 0.');
  expect(words({ scoring: SCORING_PRESETS.squares }).points).toContain('10 + tricks × tricks');
});

test.each<[GivenRules, string, string]>([
  [
    {},
    'Clubs, diamonds, hearts and spades take turns. Rounds of three cards or fewer have no trump.',
    'Fixed trump · Hit',
  ],
  [VARIANTS['always-spades'], 'Spades are always trump.', 'Spades always trump · Hit'],
  [
    { trumpOrder: ['H'], noTrumpUpTo: 1 },
    'Hearts are trump. Rounds of one card have no trump.',
    'Trump: hearts · No trump with one card',
  ],
  [
    { trumpOrder: ['S', 'H', null], noTrumpUpTo: 0 },
    'The trump goes in this order: spades, hearts and no trump.',
    'Trump: spades, hearts, no trump · Trump in small rounds too',
  ],
  [{ hands: [5, 6] }, 'Clubs, diamonds, hearts and spades take turns.', '5, 6 cards · Fixed trump'],
  [{ trumpOrder: [null] }, 'No round has a trump.', 'No trump · Hit'],
])('the trump of %j is told as it is', (rules, whole, short) => {
  expect(words(rules).trump).toBe(whole);
  expect(brief(rules)).toContain(short);
});

test('a typed ladder is told as these players and decks can deal it', () => {
  const hands = [12, 11, 10, 9, 10, 11, 12];
  expect(words({ hands, decks: 2 }, 8).rounds).toBe(
    'Cards in each round: 12, 11, 10, 9, 10, 11, 12. You play with 2 decks.',
  );
  expect(words({ hands }, 5).rounds).toBe(
    'Cards in each round: 10, 10, 10, 9, 10, 10, 10. With 5 players, there are cards for at most 10 each.',
  );
  expect(brief({ hands: [1, 2, 3, 4, 5, 5, 4, 3, 2, 1] })).toContain('1–5, 5–1 cards');
  expect(brief({ hands: Array<number>(34).fill(7) })).toContain('Own ladder, up to 7 cards');
});

test('doubling, runs, warnings and the next dealer have their words', () => {
  const runs = [
    { of: 'misses', length: 9, points: -50 },
    ...[16, 8, 12].map((length) => ({ of: 'hits', length, points: 30 }) as const),
    { of: 'hits', length: 2, points: 0 },
  ] as const;
  const club: GivenRules = {
    nextDealer: 'worst-miss',
    scoring: { miss: 'doubling', penalty: 5, runs, secondWarning: 10 },
  };
  const { points, rounds } = words(club);
  expect(points).toMatch(/5 for the first trick off.* 15 in all for two, 35 for three and 75 for four/);
  expect(points).toContain(
    'At 8, 12 and 16 hits in a row, you get 30 extra. At 9 misses in a row, you lose 50. On the score pad',
  );
  expect(rounds).toContain('furthest from their bid deals next');
  expect(brief(club)).toContain('Every second warning: −10');
  expect(rulesInBrief(completeRules(club), 4, 'cards').join()).not.toContain('warning');
});

test('a summary that must be short drops what is standard first, and counts what else it leaves out', () => {
  const phrases = rulesInBrief(
    completeRules({ decks: 2, forehead: true, firstLead: 'highest-bid', hook: 'none' }),
    4,
  );
  expect(briefWithin(phrases, 4, 200)).toEqual(phrases);
  expect(briefWithin(phrases, 4, 70)).toEqual([
    '2 decks',
    'Forehead round',
    'Bids may add up',
    'Highest bid leads',
  ]);
  expect(briefWithin(phrases, 4, 45)).toEqual(['2 decks', 'Forehead round', 'and 2 more rules']);
});

test('rules are named after a ready-made game, kept house rules or their one variant', () => {
  const forehead = toggleVariant(STANDARD_RULES, 'forehead');
  const mixed = toggleVariant(forehead, 'shorter');
  expect(rulesName({ rules: GAME_PRESETS.quick })).toBe('Quick game');
  expect(rulesName({ rules: forehead })).toBe('Forehead round');
  expect(rulesName({ rules: mixed })).toBe('House rules');
  expect(rulesName({ rules: mixed, rulesName: 'Hytta' })).toBe('Hytta');
});

test.each([
  [' 7 ', 7],
  ['−3', -3],
  ['-0', 0],
  ['', null],
  ['1.5', null],
  ['1e1', null],
  ['101', null],
])('the typed number "%s" is %s', (text, number) => {
  expect(parseWholeNumber(text, -100, 100)).toBe(number);
});
