import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { fromRoot } from './paths.ts';
import { findProgram } from './programs.ts';
import { outputOf } from './run.ts';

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

const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;

function download(): void {
  console.log('Downloading Electron…');
  const { failed, stderr } = execaSync(process.execPath, [fromRoot('node_modules/electron/install.js')], {
    reject: false,
    stdout: 'inherit',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (failed) console.warn(`The download failed: ${/.*Error.*/.exec(stderr)?.[0] ?? 'no answer'}`);
}

function takeTestRuntime(): void {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !findProgram('micromamba')) return;
  console.log('Taking the test runtime from conda-forge instead…');
  const folder = outputOf(['bash', fromRoot('scripts/tools/electron-runtime')]);
  if (folder) process.env.ELECTRON_OVERRIDE_DIST_PATH = folder;
}

/**
 * Electron's executable: from ELECTRON_OVERRIDE_DIST_PATH if that is set, else from its own download,
 * else from conda-forge. Processes started afterwards find the same one.
 */
export function getElectron(): string | undefined {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return findElectron();
  if (!findElectron()) download();
  if (!findElectron()) takeTestRuntime();
  return findElectron();
}
