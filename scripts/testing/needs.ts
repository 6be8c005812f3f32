import { existsSync } from 'node:fs';
import { findElectron } from '../machine/electron.ts';
import {
  findProgram,
  hasDisplay,
  hasOldChromium,
  hasZeroconf,
  type OldChromiumVersion,
} from '../machine/programs.ts';
import { fromRoot } from '../machine/paths.ts';

/** What a test may need beyond the checkout and its packages. */
export type Need =
  | 'shared'
  | 'lan'
  | 'mdns'
  | 'electron'
  | 'display'
  | 'zeroconf'
  | 'linux'
  | 'posix'
  | { readonly oldChromium: OldChromiumVersion }
  | { readonly program: string };

/** Set by `.ci/run`, where everything must be there. */
export const SKIPS_FORBIDDEN = Boolean(process.env.BONDEBRIDGE_NO_SKIPS);

/** Set by the workflow on Linux. It has no reference data, but a missing tool must stop a release. */
const TOOLS_REQUIRED = Boolean(process.env.BONDEBRIDGE_REQUIRE_TOOLS);

/** A path in the folder of reference data beside the checkout. */
export function sharedPath(...parts: readonly string[]): string {
  return fromRoot('../shared', ...parts);
}

function absence(need: Need): string | false {
  if (typeof need === 'object' && 'oldChromium' in need) {
    return !hasOldChromium(need.oldChromium) && `Chromium ${need.oldChromium} is not installed`;
  }
  if (typeof need === 'object') return !findProgram(need.program) && `${need.program} is not on PATH`;
  switch (need) {
    case 'shared':
      return !existsSync(sharedPath('oracle')) && 'there is no ../shared beside the checkout';
    case 'lan':
      return !process.env.TEST_LAN && 'this is not running inside scripts/tools/test-lan';
    case 'mdns':
      // One machine is enough, but where there are namespaces its mDNS must stay inside one.
      return process.platform === 'linux' && absence('lan');
    case 'electron':
      return (!findElectron() && 'there is no Electron runtime') || absence('display');
    case 'display':
      return !hasDisplay() && 'there is no display';
    case 'zeroconf':
      return !hasZeroconf() && 'python3-zeroconf is not installed';
    case 'linux':
      return process.platform !== 'linux' && 'this is not Linux';
    case 'posix':
      return process.platform === 'win32' && 'Windows has no POSIX signals or file modes';
  }
}

/**
 * Whether a test must be skipped, saying why. Where skips are forbidden, it throws instead.
 *
 *     test.skipIf(lacks('shared'))('…', () => {});   // vitest
 *     test.skip(lacks('lan', 'electron'));           // Playwright
 */
export function lacks(...needs: readonly Need[]): boolean {
  const reasons = needs.map(absence).filter(Boolean).join(', and ');
  if (!reasons) return false;
  if (SKIPS_FORBIDDEN) throw new Error(`No test may be skipped in this run, but ${reasons}.`);
  if (TOOLS_REQUIRED && needs.some((need) => need !== 'shared' && absence(need))) {
    throw new Error(`Every tool is required in this run, but ${reasons}.`);
  }
  console.warn(`Skipping, because ${reasons}.`);
  return true;
}
