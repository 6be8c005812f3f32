import type { FullResult, Reporter, TestCase } from '@playwright/test/reporter';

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
