import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './paths.ts';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/** Where the Electron runtime is, or would be once downloaded. */
export function electronFolder(): string {
  return process.env.ELECTRON_OVERRIDE_DIST_PATH || fromRoot('node_modules/electron/dist');
}

/** Electron's executable. Unlike importing `electron`, this never starts a download. */
export function findElectron(): string | undefined {
  const path = join(electronFolder(), EXECUTABLES[process.platform] ?? 'electron');
  return existsSync(path) ? path : undefined;
}

export function electronVersion(): string {
  return readFileSync(join(electronFolder(), 'version'), 'utf8').trim().replace(/^v/, '');
}
