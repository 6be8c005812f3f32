import type { Browser, Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
}

export interface Activity {
  /** On the page's main thread. */
  readonly longestTaskMs: number;
  /** Drawn by any page of the browser. */
  readonly frames: number;
}

const MARK = 'traced-page';
const CATEGORIES = [
  'blink.user_timing',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
];

/** What Chromium's own trace says of a stretch of time. The page's Long Tasks API sees nothing under 50 ms. */
export async function traceWhile(browser: Browser, page: Page, act: () => Promise<void>): Promise<Activity> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  await page.evaluate((name) => void performance.mark(name), MARK);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };

  const thread = traceEvents.find(({ name }) => name === MARK);
  if (!thread) throw new Error('The trace does not hold the page');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === thread.pid && tid === thread.tid,
  );
  return {
    longestTaskMs: tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000,
    frames: traceEvents.filter(({ name }) => name === 'DrawFrame').length,
  };
}
