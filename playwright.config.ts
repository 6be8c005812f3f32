import { defineConfig, type ReporterDescription } from '@playwright/test';
import { chromiumOptions } from './scripts/machine/chromium.ts';
import { SKIPS_FORBIDDEN } from './scripts/testing/needs.ts';

// Playwright forces colour on its workers, and with both set, every Node process would print a warning.
delete process.env.NO_COLOR;

const noSkips: ReporterDescription = ['./scripts/testing/playwright-no-skips.ts'];

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // The tests share one test LAN, where each would see the others' tables and packet filters.
  workers: 1,
  retries: 0,
  forbidOnly: SKIPS_FORBIDDEN,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: SKIPS_FORBIDDEN ? [['list'], noSkips] : 'list',
  use: {
    launchOptions: chromiumOptions(),
    locale: 'en-GB',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'short', grepInvert: /@long/ },
    { name: 'long', grep: /@long/, timeout: 900_000 },
  ],
});
