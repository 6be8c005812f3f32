import { getElectron } from '../machine/get-electron';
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
  return neverOpened ? hostWithoutWindow('Electron could not open a window', args) : code;
}
