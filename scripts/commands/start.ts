import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getElectron } from '../machine/electron';
import { fromRoot } from '../machine/paths';
import { hasDisplay, isRoot } from '../machine/programs';
import { run } from '../machine/run';
import { ensureSystemPackages, FOR_ELECTRON } from '../machine/system-packages';
import { main as build } from './build';

/** An app that fails sooner than this never opened: a library, the sandbox or the display was amiss. */
const STARTING_MS = 10_000;

function hostWithoutWindow(reason: string, args: readonly string[]): Promise<number> {
  console.log(`${reason}, so the table is hosted without a window. Play in any browser.\n`);
  return run([process.execPath, fromRoot('out/main/cli.js'), 'host', ...args]);
}

const NAMESPACES_RESTRICTED = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Ubuntu 24.04 and later refuse Chromium's sandbox unless its helper belongs to root. */
function explainSandbox(electron: string): void {
  if (!existsSync(NAMESPACES_RESTRICTED) || readFileSync(NAMESPACES_RESTRICTED, 'utf8').trim() !== '1')
    return;
  const helper = JSON.stringify(join(dirname(electron), 'chrome-sandbox'));
  console.log(`This system restricts Electron's sandbox. To get a window next time, run:
  sudo chown root ${helper} && sudo chmod 4755 ${helper}`);
}

/** `npm start`: builds and opens the app. */
export async function main(args: readonly string[]): Promise<number> {
  if ((await build()) !== 0) return 1;
  if (!hasDisplay()) return hostWithoutWindow('There is no display', args);

  await ensureSystemPackages(FOR_ELECTRON);
  const electron = getElectron();
  if (!electron) {
    const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
    return hostWithoutWindow(
      folder ? `There is no Electron in ${folder}` : 'Electron is not to be had',
      args,
    );
  }

  const startedAt = performance.now();
  // Chromium refuses to start its sandbox as root. An editor's terminal may have set ELECTRON_RUN_AS_NODE.
  const code = await run([electron, fromRoot(), ...(isRoot() ? ['--no-sandbox'] : []), ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const neverOpened = code !== 0 && performance.now() - startedAt < STARTING_MS;
  if (!neverOpened) return code;
  explainSandbox(electron);
  return hostWithoutWindow('Electron could not open a window', args);
}
