import { readdirSync, readFileSync } from 'node:fs';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { cardIndices } from './scripts/build/card-indices.ts';
import { faces } from './scripts/build/faces.ts';
import { texts } from './scripts/build/texts.ts';
import { fromRoot } from './scripts/machine/paths.ts';
import { SKIPS_FORBIDDEN } from './scripts/testing/needs.ts';
import { noSkips } from './scripts/testing/no-skips.ts';

const FOLDERS = ['shared', 'main', 'renderer', 'scripts', 'bench', 'testing'];
const ALL = `{${FOLDERS.join()}}/**/*.test.ts`;
const LONG = `{${FOLDERS.join()}}/**/*.long.test.ts`;

function testFilesWith(text: string): string[] {
  return FOLDERS.flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
      .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
      .filter((path) => path.endsWith('.test.ts') && readFileSync(fromRoot(path), 'utf8').includes(text)),
  );
}

/** A mocked module would reach the files that run after it, so these run apart. */
const MOCKING = testFilesWith('vi.mock(');
/** A worker starts afresh whenever the environment changes, so these run in a row. */
const WITH_PAGE = testFilesWith('@vitest-environment happy-dom');

export default defineConfig({
  plugins: [vue(), texts(), faces(), cardIndices()],
  test: {
    allowOnly: !SKIPS_FORBIDDEN,
    // Files share what they import, which saves most of the time to start. So each puts back what it changes.
    isolate: false,
    experimental: { fsModuleCache: true },
    testTimeout: 180_000,
    setupFiles: ['testing/between-files.ts'],
    reporters: SKIPS_FORBIDDEN ? ['default', noSkips] : ['default'],
    projects: [
      { extends: true, test: { name: 'short', include: [ALL], exclude: [LONG, ...MOCKING, ...WITH_PAGE] } },
      { extends: true, test: { name: 'short-page', include: WITH_PAGE, exclude: [LONG, ...MOCKING] } },
      { extends: true, test: { name: 'short-mocking', include: MOCKING, isolate: true } },
      {
        extends: true,
        test: {
          name: 'long',
          include: [LONG, ...testFilesWith('caseCount(')],
          env: { BONDEBRIDGE_LONG: '1' },
          testTimeout: 900_000,
        },
      },
    ],
  },
});
