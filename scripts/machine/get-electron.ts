import { execaSync } from 'execa';
import { findElectron } from './electron';
import { fromRoot } from './paths';
import { findProgram } from './programs';
import { outputOf } from './run';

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
