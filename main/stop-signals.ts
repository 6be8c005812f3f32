import { isatty } from 'node:tty';

/**
 * Calls `stop` when the process is asked to end. The listeners stay, because under npm one Ctrl+C arrives
 * several times, and the second must not cut the close short.
 */
export function onStopSignal(stop: () => void): void {
  // Node forgets that nohup told it to ignore a hang-up, but nohup also takes the output off the terminal.
  const endsWithTerminal = process.platform === 'win32' || isatty(1) || isatty(2);
  process.on('SIGHUP', () => endsWithTerminal && stop());
  // SIGBREAK is Ctrl+Break on Windows.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGBREAK']) process.on(signal, () => stop());
}
