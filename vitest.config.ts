import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { SKIPS_FORBIDDEN } from './scripts/testing/needs.ts';
import { noSkips } from './scripts/testing/vitest-no-skips.ts';

const FOLDERS = '{shared,main,renderer,scripts,bench,testing}';
const LONG = `${FOLDERS}/**/*.long.test.ts`;

export default defineConfig({
  plugins: [vue()],
  test: {
    allowOnly: !SKIPS_FORBIDDEN,
    maxWorkers: '100%',
    reporters: SKIPS_FORBIDDEN ? ['default', noSkips] : ['default'],
    projects: [
      {
        extends: true,
        test: { name: 'short', include: [`${FOLDERS}/**/*.test.ts`], exclude: [LONG], testTimeout: 60_000 },
      },
      { extends: true, test: { name: 'long', include: [LONG], testTimeout: 900_000 } },
    ],
  },
});
