import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fromRoot } from './paths';

/** A program and its arguments. */
export type CommandLine = readonly [string, ...string[]];

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** An installed package's command, started through Node so that it needs no shell on Windows. */
export function packageCommand(name: string, command = name): CommandLine {
  const folder = `node_modules/${name}`;
  const { bin } = JSON.parse(readFileSync(fromRoot(folder, 'package.json'), 'utf8'));
  return [process.execPath, fromRoot(folder, typeof bin === 'string' ? bin : bin[command])];
}

/** Resolves to the exit code. A signal to stop is passed on, and then ends this process too. */
export async function run([program, ...args]: CommandLine, options: SpawnOptions = {}): Promise<number> {
  const child = spawn(program, args, { cwd: fromRoot(), stdio: 'inherit', ...options });
  const passOn = (signal: NodeJS.Signals): void => {
    child.once('exit', (code) => process.exit(code ?? 1));
    // Windows has told the child already, and would end it at once.
    if (process.platform !== 'win32') child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);
  try {
    const [code] = await once(child, 'exit');
    return code ?? 1;
  } catch (error) {
    console.error(`Could not start ${program}: ${(error as Error).message}`);
    return 1;
  } finally {
    for (const signal of SIGNALS) process.off(signal, passOn);
  }
}

/** What a command prints, or undefined if it fails. */
export function outputOf([program, ...args]: CommandLine): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}
