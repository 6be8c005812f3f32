import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { withFolder } from '../testing/temporary-folder';
import { findChromium } from './chromium';
import { getElectron } from './get-electron';
import { hasOldChromium, OLD_CHROMIUM } from './old-chromium';
import { fromRoot } from './paths';
import { findProgram } from './programs';
import { outputOf, packageCommand, run, type CommandLine } from './run';
import { ensureSystemPackages, FOR_LONG_TESTS, FOR_TESTS } from './system-packages';
import { WINDOWS_NODE } from './windows-node';

const TEST_LAN = ['bash', fromRoot('scripts/tools/test-lan')] as const;
const XVFB = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1080x24'] as const;

/** Fetches all that the short tests and the benchmarks need. It comes first, since the test LAN reaches nothing. */
export async function prepareTestBed(): Promise<void> {
  await ensureSystemPackages(FOR_TESTS);
  if (!findChromium() && !existsSync(chromium.executablePath())) {
    await run([...packageCommand('@playwright/test', 'playwright'), 'install', 'chromium']);
  }
  getElectron();
}

/** Installing from a git address fetches the build tools, which on the test LAN only npm's cache can give. */
function fillPackageCache(): Promise<number> {
  return withFolder((cwd) => {
    for (const file of ['package.json', 'package-lock.json']) copyFileSync(fromRoot(file), join(cwd, file));
    return run(['npm ci --prefix=. --ignore-scripts --prefer-offline --no-audit --loglevel=error'], {
      cwd,
      shell: true,
    });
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

/** Runs a command on a private LAN and a virtual screen, as far as this machine has them. */
export function runOnTestBed(command: CommandLine): Promise<number> {
  if (process.platform !== 'linux') return run(command);
  const hasXvfb = findProgram('xvfb-run') !== undefined;
  const hasNamespaces = outputOf([...TEST_LAN, 'true']) !== undefined;
  const onScreen: CommandLine = hasXvfb ? [...XVFB, ...command] : command;
  const env = hasXvfb ? { ...process.env, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' } : process.env;
  return run(hasNamespaces ? [...TEST_LAN, ...onScreen] : onScreen, { env });
}
