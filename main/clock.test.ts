import { expect, onTestFinished, test, vi } from 'vitest';
import { realClock } from './clock';
import { ConnectionGate } from './server/connection-gate';
import { SECRET, TestTable } from '../testing/table';

test('setting the machine’s clock back does not lengthen a guest’s wait', () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { table, host } = new TestTable();
  host.send({ type: 'configure', private: true });
  const clock = realClock(() => undefined);
  const gate = new ConnectionGate(table, SECRET, clock.now);
  const guess = (code: string) => gate.check({ type: 'hello', protocol: 2, code }, '10.77.0.2');

  ['a', 'b', 'c'].forEach(guess);
  vi.setSystemTime(Date.now() - 3_600_000);
  expect(guess(table.code!)).toEqual({ reason: 'too-many-guesses', retryAfterMs: 2000 });
  vi.advanceTimersByTime(2000);
  expect(guess(table.code!)).toMatchObject({ isHost: false });
});
