import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { randomInt } from 'node:crypto';
import { fromRoot } from '../../scripts/machine/paths';

const TV_SETTINGS = {
  right: ['--mode', 'tv', '--right-of', 'DUMMY0'],
  left: ['--mode', 'tv', '--left-of', 'DUMMY0'],
  mirror: ['--mode', 'tv', '--same-as', 'DUMMY0'],
  unplugged: ['--off'],
} as const;

/** A real X server with a window manager, a laptop's screen of 1366 × 768 and a TV of 1920 × 1080. */
export interface TwoScreens {
  readonly env: Readonly<Record<string, string>>;
  setTv(how: keyof typeof TV_SETTINGS): void;
  /** The X id of the window that gets what is typed. */
  keyboardWindow(): number;
  stop(): Promise<unknown>;
}

export async function startTwoScreens(): Promise<TwoScreens> {
  const number = String(randomInt(700, 10_000));
  // The server lives until `cat` reaches the end of its input.
  const server = spawn('bash', [fromRoot('scripts/tools/two-screens'), 'sh', '-c', 'echo ready; cat'], {
    env: { ...process.env, X_NUMBER: number },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  await Promise.race([once(server.stdout, 'data'), exit]);
  if (server.exitCode !== null) throw new Error('The X server did not start');

  const env = { DISPLAY: `:${number}`, XDG_SESSION_TYPE: 'x11' };
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { env: { ...process.env, ...env }, encoding: 'utf8' });
  return {
    env,
    setTv(how) {
      run('xrandr', '--output', 'DUMMY1', ...TV_SETTINGS[how]);
      // The server notices a connection only when its outputs are probed.
      run('xrandr');
    },
    keyboardWindow: () => Number(run('xdotool', 'getwindowfocus', '-f')),
    stop: () => (server.stdin.end(), exit),
  };
}
