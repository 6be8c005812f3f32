import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { fromRoot } from '../machine/paths';

const eslint = new ESLint({ cwd: fromRoot() });

test.each([
  ['renderer/main.ts', /$/],
  ['renderer/App.vue', /(?=<\/script>)/],
  ['renderer/components/base/SelectField.vue', /(?=<\/script>)/],
])('the rules that need types see %s as it is handed over', async (filePath, end) => {
  const faultsIn = async (text: string) =>
    (await eslint.lintText(text, { filePath }))[0]!.messages.map(({ ruleId }) => ruleId);
  const text = readFileSync(fromRoot(filePath), 'utf8');
  expect(await faultsIn(text)).toEqual([]);
  expect(await faultsIn(text.replace(end, "fetch('info');\n"))).toEqual([
    '@typescript-eslint/no-floating-promises',
  ]);
});
