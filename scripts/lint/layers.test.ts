import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { fromRoot } from '../machine/paths';

// The files below do not exist, so they have no types.
const eslint = new ESLint({ cwd: fromRoot(), overrideConfig: typescript.configs.disableTypeChecked });

async function breaches(filePath, code) {
  const text = filePath.endsWith('.vue') ? `<script setup lang="ts">${code}</script>` : code;
  const [{ messages, fatalErrorCount }] = await eslint.lintText(text, { filePath });
  expect(fatalErrorCount).toBe(0);
  return messages.filter(({ ruleId }) => ruleId.startsWith('no-restricted-')).length;
}

test.each([
  ['shared/engine/a.ts', "import 'zod/mini';"],
  ['shared/engine/a.ts', "import '../protocol';"],
  ['shared/engine/a.ts', 'Math.random();'],
  ['shared/bots/a.ts', "import type { Game } from '../engine';"],
  ['shared/bots/a.ts', "import * as engine from '../engine';"],
  ['shared/bots/deep/a.ts', "import { playCard } from '../../engine/round';"],
  ['shared/bots/a.ts', "import '../record';"],
  ['shared/bots/a.ts', 'performance.now();'],
  ['shared/record/a.ts', "import 'node:fs';"],
  ['shared/record/a.ts', "import('node:fs');"],
  ['shared/record/a.ts', 'new Date();'],
  ['shared/protocol/a.ts', 'document.title;'],
  ['shared/protocol/a.ts', 'process.env;'],
  ['shared/analysis/a.ts', "import '../../main/log';"],
  ['shared/table/a.ts', 'setTimeout(() => {});'],
  ['shared/table/a.ts', 'Date.now();'],
  ['shared/table/a.ts', "import 'ws';"],
  ['shared/table/a.ts', "import { Journal } from '../../main/storage/journal';"],
  ['main/thinker/a.ts', "import type { Game } from '../../shared/engine';"],
  ['main/server/a.ts', "import 'electron';"],
  ['main/a.ts', "import '../renderer/main';"],
  ['main/desktop/a.ts', "import '../../scripts/machine/paths';"],
  ['renderer/a.ts', "import 'node:os';"],
  ['renderer/a.ts', "import('../main/host');"],
  ['renderer/screens/AnyScreen.vue', "import type { Host } from '../../main/host';"],
  ['renderer/screens/AnyScreen.vue', 'crypto.randomUUID();'],
])('%s may not have %s', async (file, code) => {
  expect(await breaches(file, code)).toBe(1);
});

test.each([
  ['shared/engine/a.ts', "import './card';"],
  ['shared/bots/a.ts', "import { legalCards, type GameView } from '../engine';"],
  ['shared/bots/a.test.ts', "import { startGame } from '../engine';"],
  ['shared/protocol/a.ts', "import 'zod/mini'; new TextEncoder();"],
  ['main/desktop/a.ts', "import 'electron';"],
  ['renderer/a.ts', "import '../shared/engine';"],
])('%s may have %s', async (file, code) => {
  expect(await breaches(file, code)).toBe(0);
});
