import type { Reporter } from 'vitest/node';

/** Fails a vitest run in which any test was skipped, by whatever means. */
export const noSkips: Reporter = {
  onTestRunEnd(modules) {
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      console.error(`No test may be skipped in this run, but this one was: ${test.fullName}`);
      process.exitCode = 1;
    }
  },
};
