import { describeError, type Log } from './log';
import type { Clock } from '../shared/table/ports';

export function realClock(log: Log): Clock {
  return {
    // Waits are measured with this, so it must not follow when someone sets the machine's clock.
    now: () => Math.round(performance.timeOrigin + performance.now()),
    timestamp: () => new Date().toISOString(),
    after(ms, call) {
      const timer = setTimeout(() => {
        try {
          call();
        } catch (error) {
          log(`A timed step failed: ${describeError(error)}`);
        }
      }, ms);
      return () => clearTimeout(timer);
    },
  };
}
