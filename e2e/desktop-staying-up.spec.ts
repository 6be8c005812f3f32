import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication } from '@playwright/test';
import { startHost } from '../main/host';
import { fromRoot } from '../scripts/machine/paths';
import { lacks } from '../scripts/testing/needs';
import { expect, hostFromHome, logOf, nearbyTable, test } from './support/desktop';

test.skip(lacks('lan', 'electron'));

/** A Mac tells the power monitor, and then asks the app to quit. Refusing that would hold the shutdown up. */
function shutDown({ app, powerMonitor }: typeof Electron.CrossProcessExports) {
  setImmediate(() => {
    powerMonitor.emit('shutdown');
    app.emit('before-quit', { preventDefault: () => app.exit(1) });
  });
}

for (const [cause, end] of [
  ['SIGTERM', (app: ElectronApplication) => app.process().kill('SIGTERM')],
  ['a shutdown', (app: ElectronApplication) => app.evaluate(shutDown)],
] as const) {
  test(`${cause} closes the app’s table in good order, with no question @long`, async ({ lab }) => {
    const { app, page, dataDir } = await lab.laptop();
    const { seat } = await hostFromHome(lab, page);
    const kari = await seat('Kari');
    const ended = once(app.process(), 'exit');
    await end(app);
    expect(await ended).toEqual([0, null]);
    await kari.closed;
    expect(kari.bye).toBe('table-closed');
    expect(logOf(dataDir)).toContain('Stopped hosting');
  });
}

test('two hosts from copies of one folder are both found @long', async ({ lab }) => {
  const { page } = await lab.laptopOn(lab.machine());
  for (const copy of ['first', 'second']) {
    const dataDir = test.info().outputPath(copy);
    cpSync(fromRoot('fixtures/table-in-play'), dataDir, { recursive: true });
    const rendererDir = join(fromRoot('out'), 'renderer');
    const host = await startHost({ dataDir, rendererDir, mdns: true, resume: true, log: () => undefined });
    lab.atEnd(() => host.close());
    await expect(nearbyTable(page, `http://10.77.0.1:${host.port}`)).toBeVisible();
  }
  await expect(page.locator('.nearby-table')).toHaveCount(2);
});
