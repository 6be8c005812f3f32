import { execa, execaSync, type Options } from 'execa';
import { fromRoot } from './paths.ts';

/** A program and its arguments. It may be an installed package's command. */
export type CommandLine = readonly [string, ...string[]];

export const IN_CHECKOUT = {
  cwd: fromRoot(),
  localDir: fromRoot(),
  preferLocal: true,
  reject: false,
} as const;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Resolves to the exit code. A signal to stop is passed on, and then ends this process too. */
export async function run([program, ...args]: CommandLine, options: Options = {}): Promise<number> {
  const child = execa(program, args, {
    ...IN_CHECKOUT,
    stdio: 'inherit',
    forceKillAfterDelay: false,
    ...options,
  });
  // Left to execa, this process would end before the child has closed its table.
  const passOn = (signal: NodeJS.Signals): void => {
    child.once('exit', (code) => process.exit(code ?? 1));
    // Windows has told the child already, and would end it at once.
    if (process.platform !== 'win32') child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);
  const { exitCode, shortMessage } = await child;
  for (const signal of SIGNALS) process.off(signal, passOn);
  if (exitCode === undefined) console.error(shortMessage);
  return exitCode ?? 1;
}

/** What a command prints, or undefined if it fails. */
export function outputOf([program, ...args]: CommandLine): string | undefined {
  const { failed, stdout } = execaSync(program, args, IN_CHECKOUT);
  return failed ? undefined : stdout;
}
