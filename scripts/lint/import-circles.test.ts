import { expect, test } from 'vitest';
import { circlesIn, importGraph } from './import-circles';

test('no files import each other in a circle', () => {
  const graph = importGraph(['shared', 'main', 'renderer', 'testing', 'scripts', 'bench', 'e2e']);
  expect(graph.get('renderer/main.ts')).toContain('renderer/App.vue');
  expect(graph.get('renderer/App.vue')).not.toEqual([]);
  expect(circlesIn(graph)).toEqual([]);
});

test.each([
  [{ a: ['b', 'c'], b: ['c'], c: [] }, []],
  [{ a: ['b'], b: ['a'] }, ['a → b → a']],
  [{ a: ['b'], b: ['c'], c: ['d'], d: ['b'] }, ['b → c → d → b']],
])('the circles in %j are %j', (imports, circles) => {
  expect(circlesIn(new Map(Object.entries(imports)))).toEqual(circles);
});
