import type { FullResult, Reporter, TestCase } from '@playwright/test/reporter';
import type { Reporter as VitestReporter } from 'vitest/node';

/** Fails a vitest run in which any test was skipped, by whatever means. */
export const noSkips: VitestReporter = {
  onTestRunEnd(modules) {
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      console.error(`No test may be skipped in this run, but this one was: ${test.fullName}`);
      process.exitCode = 1;
    }
  },
};

/** Fails a Playwright run in which any test was skipped, by whatever means. */
export default class NoSkips implements Reporter {
  private readonly skipped: string[] = [];

  onTestEnd(test: TestCase): void {
    if (test.outcome() === 'skipped') this.skipped.push(test.title);
  }

  onEnd({ status }: FullResult): Promise<Pick<FullResult, 'status'>> {
    for (const title of this.skipped) {
      console.error(`No test may be skipped in this run, but this one was: ${title}`);
    }
    return Promise.resolve({ status: this.skipped.length > 0 ? 'failed' : status });
  }

  printsToStdio(): boolean {
    return false;
  }
}
