// @vitest-environment happy-dom
import { createPinia } from 'pinia';
import { expect, onTestFinished, test } from 'vitest';
import { SCORING_PRESETS, STANDARD_RULES, type Rules } from '../../shared/engine';
import { newTableState } from '../../shared/table/state';
import { TestTable } from '../../testing/table';
import { soloRequests, useSoloStore, type SoloChoice } from './solo-choice';

function playAlone(usual: Partial<Rules>, choice: SoloChoice) {
  const { host, store } = new TestTable();
  host.send({ type: 'set-rules', rules: { ...STANDARD_RULES, ...usual } });
  host.send({ type: 'join', name: 'Ida' });
  for (const request of soloRequests(host.snapshot.table.rules, choice)) host.send(request);
  return { host, nextRules: () => newTableState('next', store.table).rules };
}

test.each([
  [{}, 3, 'full', 20],
  [{}, 1, 'short', 10],
  [{ peak: 5 }, 2, 'full', 20],
  [{ peak: 3 }, 2, 'short', 6],
  [{ peak: 'whole-deck', ladder: 'up' }, 3, 'full', 13],
  [{ twosAsMarkers: true }, 7, 'full', 12],
  [{ hands: [12, 11, 12], decks: 2 }, 3, 'full', 3],
  [{ hands: [12, 11, 12], decks: 2 }, 3, 'short', 10],
  [{ hands: [5, 3, 1] }, 3, 'short', 3],
] as const)('with %j and %i opponents, a %s game has %i rounds', (usual, opponents, length, rounds) => {
  const { snapshot } = playAlone(usual, { opponents, level: 'easy', length }).host;
  expect(snapshot.table.stage).toBe('playing');
  expect(snapshot.plan).toHaveLength(rounds);
  expect(snapshot.players.map(({ level }) => level)).toEqual([
    null,
    ...Array<string>(opponents).fill('easy'),
  ]);
});

test('a short game alone keeps the family’s scoring, and does not shorten their next evening', () => {
  const usual = { ...STANDARD_RULES, scoring: SCORING_PRESETS.squares };
  const { host, nextRules } = playAlone(usual, { opponents: 3, level: 'normal', length: 'short' });
  expect(host.snapshot.table.rules).toEqual({ ...usual, peak: 5 });
  expect(nextRules()).toEqual(usual);

  host.send({ type: 'to-lobby' });
  host.send({ type: 'set-rules', rules: { ...usual, peak: 7 } });
  expect(nextRules().peak).toBe(7);
});

test('the choice is remembered, and a damaged one is forgotten', () => {
  onTestFinished(() => localStorage.clear());
  Object.assign(useSoloStore(createPinia()), { opponents: 5, level: 'expert', length: 'short' });
  expect(useSoloStore(createPinia())).toMatchObject({ opponents: 5, level: 'expert', length: 'short' });
  localStorage.setItem('bondebridge.soloOpponents', '99');
  expect(useSoloStore(createPinia()).opponents).toBe(3);
});
