import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { withTypes } from '../../eslint.config.js';
import { fromRoot } from '../machine/paths';

// typescript-eslint checks all types afresh for each component, which takes over a minute in all.
const eslint = new ESLint({
  cwd: fromRoot(),
  overrideConfig: [withTypes, { languageOptions: { parserOptions: { extraFileExtensions: ['.vue'] } } }],
  ruleFilter: ({ ruleId }) => ruleId in withTypes.rules,
});

test('the components pass the lint rules that need types', async () => {
  const results = await eslint.lintFiles('renderer/**/*.vue');
  const faults = results.flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => `${filePath}:${line} ${message}`),
  );
  expect(faults).toEqual([]);
});

test('those rules see a promise that a component drops', async () => {
  const text = `<script setup lang="ts">fetch('info');</script>`;
  const [{ messages }] = await eslint.lintText(text, { filePath: 'renderer/App.vue' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['@typescript-eslint/no-floating-promises']);
});
