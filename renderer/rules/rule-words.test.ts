import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import {
  GAME_PRESETS,
  SCORING_PRESETS,
  STANDARD_RULES,
  toggleVariant,
  type Rules,
  type ScorerAction,
} from '../../shared/engine';
import { anySetup, SEED } from '../../shared/engine/test-kit';
import en from '../../shared/locales/en/rules';
import nb from '../../shared/locales/nb/rules';
import { StagedGame } from '../../testing/stage';
import { parseWholeNumber } from '../components/base/whole-number';
import { i18n } from '../i18n';
import { roundsAt, roundsFor, rulesInBrief, rulesInWords, rulesName } from './rule-words';

const { t, setLocaleMessage, locale } = i18n.global;
const speak = (rules: typeof en) => setLocaleMessage(locale.value, { rules });
beforeEach(() => speak(en));

const words = (changes: Partial<Rules>, players = 4) =>
  rulesInWords({ ...STANDARD_RULES, ...changes }, roundsFor({ ...STANDARD_RULES, ...changes }, players));

test.each([en, nb])('every combination of rules has its words, in language %#', (texts) => {
  speak(texts);
  fc.assert(
    fc.property(anySetup, ({ rules, players }) => {
      const all = [
        ...Object.values(rulesInWords(rules, roundsFor(rules, players))),
        ...rulesInBrief(rules, players),
      ];
      expect(all.join('\n')).not.toMatch(/rules\.|undefined|NaN| {2}| [.,]/);
    }),
    { seed: SEED, numRuns: 300 },
  );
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

test('rules are named after a ready-made game, kept house rules or their one variant', () => {
  const forehead = toggleVariant(STANDARD_RULES, 'forehead');
  const mixed = toggleVariant(forehead, 'shorter');
  expect(rulesName({ rules: GAME_PRESETS.quick })).toBe('Quick game');
  expect(rulesName({ rules: forehead })).toBe('Pannerunden');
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
