import { defineConfig, type ReporterDescription } from '@playwright/test';
import { chromiumOptions } from './scripts/machine/chromium.ts';
import { findProgram } from './scripts/machine/programs.ts';
import { SKIPS_FORBIDDEN } from './scripts/testing/needs.ts';

// Playwright forces colour on its workers, and with both set, every Node process would print a warning.
delete process.env.NO_COLOR;

const reporter: ReporterDescription[] = [['list']];
if (SKIPS_FORBIDDEN) reporter.push(['./scripts/testing/no-skips.ts']);
// Set for a shard of `npm test`, which adds their reports up.
if (process.env.PLAYWRIGHT_BLOB_OUTPUT_FILE) reporter.push(['blob']);

// The same engine with no browser around it opens a page in a fraction of the time.
const shell = !process.env.BONDEBRIDGE_CHROMIUM && findProgram('chromium-headless-shell');

const browser = chromiumOptions();

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // On one test LAN, tests would see each other's tables and packet filters. `npm test` gives each shard its own.
  workers: 1,
  retries: 0,
  forbidOnly: SKIPS_FORBIDDEN,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter,
  use: {
    // With no graphics card, Chromium would emulate one, which takes a third more processor time than drawing plainly.
    launchOptions: {
      ...browser,
      args: [...browser.args, '--disable-gpu'],
      ...(shell && { executablePath: shell }),
    },
    locale: 'en-GB',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'short', grepInvert: /@long/ },
    { name: 'long', grep: /@long/, timeout: 900_000 },
  ],
});
