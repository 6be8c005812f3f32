import { electronFolder, electronVersion } from '../machine/electron';
import { findProgram } from '../machine/programs';
import { type CommandLine } from '../machine/run';

interface Platform {
  readonly flag: string;
  /** The one that needs the fewest tools comes first. */
  readonly targets: readonly string[];
}

const PLATFORMS: Partial<Record<NodeJS.Platform, Platform>> = {
  win32: { flag: '--win', targets: ['nsis'] },
  darwin: { flag: '--mac', targets: ['dmg'] },
  linux: { flag: '--linux', targets: ['tar.gz', 'AppImage', 'deb'] },
};

export const platform = PLATFORMS[process.platform];

/** Linux packs the runtime that is already here, so that it needs no download. */
function runtimeOptions(): string[] {
  if (process.platform !== 'linux' && !process.env.ELECTRON_OVERRIDE_DIST_PATH) return [];
  return [`-c.electronDist=${electronFolder()}`, `-c.electronVersion=${electronVersion()}`];
}

/** With no certificate, a Mac app is signed ad hoc: macOS calls a wholly unsigned download damaged. */
function signingOptions(): string[] {
  if (process.platform !== 'darwin' || process.env.CSC_LINK || process.env.CSC_NAME) return [];
  return ['-c.mac.identity=-', '-c.mac.hardenedRuntime=false', '-c.mac.notarize=false'];
}

export function builderCommand(flag: string, target: string, options: readonly string[]): CommandLine {
  return [
    'electron-builder',
    flag,
    `${target}:${process.arch === 'arm' ? 'armv7l' : process.arch}`,
    '--publish=never',
    ...runtimeOptions(),
    ...signingOptions(),
    ...options,
  ];
}

export function builderEnvironment(): NodeJS.ProcessEnv {
  // A workflow passes a missing secret as an empty string, which electron-builder would take for a path.
  const settings = Object.entries(process.env).filter(([, value]) => value);
  // At its default level, 7-Zip spends minutes to make a tar.gz slightly smaller.
  const archiving = {
    ELECTRON_BUILDER_7ZIP_PATH: findProgram('7za'),
    ELECTRON_BUILDER_COMPRESSION_LEVEL: '3',
  };
  return { ...(process.platform === 'linux' ? archiving : {}), ...Object.fromEntries(settings) };
}
