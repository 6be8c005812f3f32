import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium';
import { findProgram, hasOldChromium, hasZeroconf, isRoot } from './programs';
import { outputOf, run } from './run';

/** Debian's name of each package, and how to tell that what it brings is there. */
export type SystemPackages = Readonly<Record<string, () => unknown>>;

const program = (name: string) => () => findProgram(name);
const library = (file: string) => () => outputOf(['/sbin/ldconfig', '-p'])?.includes(file) ?? true;

export const FOR_ELECTRON: SystemPackages = {
  'libgtk-3-0': library('libgtk-3.so.0'),
  libnss3: library('libnss3.so'),
  libasound2: library('libasound.so.2'),
  libgbm1: library('libgbm.so.1'),
};

export const FOR_PACKAGING: SystemPackages = { 'p7zip-full': program('7za') };

export const FOR_TESTS: SystemPackages = {
  ...FOR_ELECTRON,
  ...FOR_PACKAGING,
  chromium: findChromium,
  // The layout tests have emoji in names, and an empty box has another width.
  'fonts-noto-color-emoji': () => outputOf(['fc-list', ':charset=1f600:color=true']),
  xvfb: program('xvfb-run'),
  xauth: program('xauth'),
  iproute2: program('ip'),
  nftables: () => findProgram('nft') || !isRoot(),
  'python3-zeroconf': hasZeroconf,
  'zbar-tools': program('zbarimg'),
  'poppler-utils': program('pdftotext'),
};

const isDebian = (): boolean =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** Tests run without it, only slower. Ubuntu has no such package. */
export const FOR_QUICK_TESTS: SystemPackages = {
  'chromium-headless-shell': () => findProgram('chromium-headless-shell') || !isDebian(),
};

/** The heavy ones, which only tests marked `@long` may need. */
export const FOR_LONG_TESTS: SystemPackages = {
  'webkit2gtk-driver': program('WebKitWebDriver'),
  // Ubuntu has only `firefox`.
  'firefox-esr': () => findProgram('firefox-esr', 'firefox'),
  'python3-pyqt5.qtwebengine': () => hasOldChromium(87),
  'python3-pyqt6.qtwebengine': () => hasOldChromium(102),
  'xserver-xorg-core': program('Xorg'),
  'xserver-xorg-video-dummy': () => existsSync('/usr/lib/xorg/modules/drivers/dummy_drv.so'),
  'x11-xserver-utils': program('xrandr'),
  openbox: program('openbox'),
  xdotool: program('xdotool'),
  wine: program('wine'),
  wine64: () => existsSync('/usr/lib/wine/wine64'),
  binutils: program('ld'),
  libpci3: library('libpci.so.3'),
};

function isKnownToApt(name: string): boolean {
  return Boolean(outputOf(['apt-cache', 'show', '--no-all-versions', name]));
}

/** Debian 13 and Ubuntu 24.04 renamed many libraries. */
function currentName(name: string): string {
  return isKnownToApt(`${name}t64`) ? `${name}t64` : name;
}

function missingOf(packages: SystemPackages): string[] {
  return Object.entries(packages).flatMap(([name, isThere]) => (isThere() ? [] : [name]));
}

/**
 * Installs what is missing when running as root on Debian, and otherwise prints the command that does.
 * What then is still missing is named. A test that needs it is skipped or fails: see scripts/testing/needs.ts.
 */
export async function ensureSystemPackages(packages: SystemPackages): Promise<void> {
  if (process.platform !== 'linux') return;
  const missing = missingOf(packages);
  if (missing.length === 0) return;
  if (!findProgram('apt-get')) {
    return console.warn(`Some system packages are missing. Debian calls them: ${missing.join(' ')}`);
  }

  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (isRoot()) await run(['apt-get', 'update', '-qq'], { env });
  // One unknown name would make apt-get install nothing.
  const names = missing.map(currentName).filter(isKnownToApt);
  if (names.length > 0 && isRoot()) {
    console.log(`Installing ${names.join(', ')}…`);
    await run(['apt-get', 'install', '-qq', '--no-install-recommends', ...names], { env });
  }

  const left = missingOf(packages);
  if (left.length > 0) console.warn(`These system packages are missing: ${left.join(' ')}`);
  if (names.length > 0 && !isRoot()) console.warn(`  sudo apt-get install ${names.join(' ')}`);
}
