import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { withFolder } from '../testing/temporary-folder';
import { findChromium } from './chromium';
import { getElectron } from './electron';
import { findProgram, hasOldChromium, OLD_CHROMIUM, WINDOWS_NODE } from './programs';
import { fromRoot } from './paths';
import { outputOf, run, type CommandLine } from './run';
import { ensureSystemPackages, FOR_LONG_TESTS, FOR_TESTS } from './system-packages';

const TEST_LAN = ['bash', fromRoot('scripts/tools/test-lan')] as const;
const OWN_BUILD = ['bash', fromRoot('scripts/tools/own-build')] as const;
/** Each place looks for a free screen from a number of its own, so that two never race for one. */
const FIRST_SCREEN = 200;
const SCREENS_APART = 20;

/** Fetches all that the short tests and the benchmarks need. It comes first, since the test LAN reaches nothing. */
export async function prepareTestBed(): Promise<void> {
  await ensureSystemPackages(FOR_TESTS);
  if (!findChromium() && !existsSync(chromium.executablePath())) {
    await run(['playwright', 'install', 'chromium']);
  }
  getElectron();
}

/** Installing from a git address fetches the build tools, which on the test LAN only npm's cache can give. */
function fillPackageCache(): Promise<number> {
  return withFolder((cwd) => {
    for (const file of ['package.json', 'package-lock.json']) copyFileSync(fromRoot(file), join(cwd, file));
    const quickly = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--loglevel=error'];
    return run(['npm', 'ci', '--prefix=.', ...quickly], { cwd });
  });
}

/** Fetches what only the long tests need, on top of `prepareTestBed`. */
export async function prepareLongTests(): Promise<void> {
  await ensureSystemPackages(FOR_LONG_TESTS);
  if (process.platform === 'linux' && findProgram('micromamba') && !hasOldChromium(69)) {
    await run([...OLD_CHROMIUM, '--install', '69']);
  }
  if (findProgram('micromamba') && findProgram('wine')) await run([...WINDOWS_NODE, '--version']);
  await fillPackageCache();
}

/** Whether a command can be given a LAN of its own. Inside one, it shares that. */
export function hasTestLan(): boolean {
  return (
    process.platform === 'linux' && !process.env.TEST_LAN && outputOf([...TEST_LAN, 'true']) !== undefined
  );
}

interface Placing {
  /** Commands that run side by side have a number each. From 1 on, they also get their own copy of the build. */
  readonly place?: number;
  readonly env?: NodeJS.ProcessEnv;
  /** A file descriptor to print to. */
  readonly output?: number;
}

/** Runs a command on a private LAN and a virtual screen, as far as this machine has them. */
export function runOnTestBed(
  command: CommandLine,
  { place = 0, env, output }: Placing = {},
): Promise<number> {
  const hasXvfb = process.platform === 'linux' && findProgram('xvfb-run') !== undefined;
  const screen = FIRST_SCREEN + place * SCREENS_APART;
  const xvfb = [`--server-num=${screen}`, '--auto-servernum', '--server-args=-screen 0 1920x1080x24'];
  const onScreen: CommandLine = hasXvfb ? ['xvfb-run', ...xvfb, ...command] : command;
  const onLan: CommandLine = [...TEST_LAN, ...(place > 0 ? OWN_BUILD : []), ...onScreen];
  const onX11 = hasXvfb ? { WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' } : {};
  return run(hasTestLan() ? onLan : onScreen, {
    env: { ...process.env, ...env, ...onX11 },
    // execa takes any file descriptor, though its types know only the first few.
    stdio: ['inherit', (output as 1 | undefined) ?? 'inherit', (output as 2 | undefined) ?? 'inherit'],
  });
}
