import type { Clock } from '../../../shared/table/ports';

export interface ReadingClock extends Clock {
  /** Ends the waits now, whether or not their time is up. */
  goOn(): void;
}

/** A clock whose waits do not end by themselves while someone is reading. */
export function readingClock(isReading: () => boolean): ReadingClock {
  const waits = new Set<() => void>();
  return {
    now: () => Date.now(),
    timestamp: () => new Date().toISOString(),
    after(ms, call) {
      const timer = setTimeout(() => isReading() || end(), ms);
      function cancel(): void {
        clearTimeout(timer);
        waits.delete(end);
      }
      function end(): void {
        cancel();
        call();
      }
      waits.add(end);
      return cancel;
    },
    goOn: () => [...waits].forEach((end) => waits.has(end) && end()),
  };
}
