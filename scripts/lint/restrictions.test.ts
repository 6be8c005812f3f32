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
  return messages
    .filter(({ ruleId }) => /^(no-restricted-|layers)/.test(ruleId))
    .map(({ ruleId, messageId }) => (ruleId === 'layers/order' ? messageId : ruleId));
}

test.each([
  ['shared/protocol/a.ts', "import '../record';"],
  ['shared/book/a.ts', "import '../table/table';"],
  ['shared/book/a.ts', "import '../../main/log';"],
  ['shared/table/a.ts', "import { Journal } from '../../main/storage/journal';"],
  ['shared/table/a.ts', "import '../engine/test-kit';"],
  ['main/book/a.ts', "import '../command/arguments';"],
  ['main/server/a.ts', "import '../host';"],
  ['main/desktop/a.ts', "import '../../renderer/main';"],
  ['main/desktop/a.ts', "import '../../scripts/machine/paths';"],
  ['renderer/app/a.ts', "import('../../main/host');"],
  ['renderer/components/AnyPart.vue', "import type { Any } from '../stores/table';"],
  ['renderer/round/a.ts', "export * from '../stores/table';"],
  ['renderer/desktop/a.ts', "import '../screens/book/ask-book';"],
  ['renderer/screens/home/AnyScreen.vue', "import '../lobby/LobbyScreen.vue';"],
  ['renderer/screens/new/a.ts', "import('../lobby/LobbyScreen.vue');"],
  ['renderer/screens/home/a.ts', "import '../../app/screen-for';"],
  ['renderer/screens/home/AnyScreen.vue', "import type { Host } from '../../../main/host';"],
])('the layers keep %s from %s', async (file, code) => {
  expect(await breaches(file, code)).toEqual(['wrongWay']);
});

test.each(['renderer/new/a.ts', 'main/a.ts', 'shared/new/a.ts'])('%s needs a layer', async (file) => {
  expect(await breaches(file, '')).toEqual(['noLayer']);
});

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
  ['shared/table/a.ts', 'setTimeout(() => {});'],
  ['shared/table/a.ts', 'Date.now();'],
  ['shared/book/a.ts', 'Date.now();'],
  ['shared/book/a.ts', 'new Date();'],
  ['shared/table/a.ts', "import 'ws';"],
  ['main/thinker/a.ts', "import type { Game } from '../../shared/engine';"],
  ['main/server/a.ts', "import 'electron';"],
  ['renderer/app/a.ts', "import 'node:os';"],
  ['renderer/components/a.ts', "import 'pinia';"],
  ['renderer/screens/home/AnyScreen.vue', 'crypto.randomUUID();'],
])('%s may not have %s', async (file, code) => {
  expect(await breaches(file, code)).toContainEqual(expect.stringMatching(/^no-restricted-/));
});

test.each([
  ['shared/engine/a.ts', "import './card';"],
  ['shared/bots/a.ts', "import { legalCards, type GameView } from '../engine';"],
  ['shared/bots/a.test.ts', "import { startGame } from '../engine';"],
  ['shared/protocol/a.ts', "import 'zod/mini'; new TextEncoder();"],
  ['main/desktop/a.ts', "import 'electron';"],
  ['main/command/a.ts', "import '../host'; import '../../shared/record';"],
  ['renderer/screens/new/a.ts', "import '../../../shared/table/table'; import '../../../shared/bots';"],
  ['renderer/screens/lobby/a.ts', "import './LobbyScreen.vue'; import '../../seats/SeatList.vue';"],
])('%s may have %s', async (file, code) => {
  expect(await breaches(file, code)).toEqual([]);
});
