import { writeFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { doing } from './progress';

/** Times are in microseconds, on one clock for all of a browser's pages. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
}

const CATEGORIES = [
  'blink.user_timing',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
];
/** A file that keeps the last trace, for DevTools' Performance panel. It then also tells what each task did. */
const KEPT_AS = process.env.BONDEBRIDGE_TRACE;
const PROFILING = ['devtools.timeline', 'v8.execute', 'disabled-by-default-v8.cpu_profiler'];

/** What Chromium's own trace says of a stretch of time, in order. A page's Long Tasks API sees nothing under 50 ms. */
export async function traceWhile(browser: Browser, act: () => Promise<void>): Promise<TraceEvent[]> {
  await browser.startTracing(undefined, { categories: [...CATEGORIES, ...(KEPT_AS ? PROFILING : [])] });
  await act();
  doing('reading the trace');
  const trace = await browser.stopTracing();
  if (KEPT_AS) writeFileSync(KEPT_AS, trace);
  const { traceEvents } = JSON.parse(String(trace)) as { traceEvents: TraceEvent[] };
  return traceEvents.sort((one, other) => one.ts - other.ts);
}

export function named(trace: readonly TraceEvent[], wanted: string): TraceEvent[] {
  return trace.filter(({ name }) => name === wanted);
}

/** On the main thread of the page that made this mark. */
export function longestTaskMs(trace: readonly TraceEvent[], mark: string): number {
  const [page] = named(trace, mark);
  if (!page) throw new Error('The trace does not hold the page');
  const tasks = named(trace, 'RunTask').filter(({ pid, tid }) => pid === page.pid && tid === page.tid);
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

/** When the first frame was drawn that holds the page as it was at this mark: painted, rastered and sent to the screen. */
export function drawnAt(trace: readonly TraceEvent[], mark: TraceEvent): number {
  const next = (after: TraceEvent, stage: string, isOnMainThread = false): TraceEvent => {
    const event = trace.find(
      ({ name, pid, tid, ts }) =>
        name === stage && pid === mark.pid && (tid === mark.tid) === isOnMainThread && ts >= after.ts,
    );
    if (!event) throw new Error(`The trace has no ${stage} after the mark ${mark.name}`);
    return event;
  };
  // The compositor takes the commit once it is done with the frame before, so the next to be activated is this one.
  const taken = next(next(mark, 'Commit', true), 'Commit');
  return next(next(taken, 'ActivateLayerTree'), 'DrawFrame').ts;
}
