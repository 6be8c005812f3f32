import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { startHost } from '../main/host';
import { fromRoot } from '../scripts/machine/paths';
import { lacks } from '../scripts/testing/needs';
import { expect, hostFromHome, logOf, nearbyTable, test } from './support/desktop';

test.skip(lacks('lan', 'electron'));

test('SIGTERM closes the app’s table in good order, with no question', async ({ lab }) => {
  const { app, page, dataDir } = await lab.laptop();
  const { seat } = await hostFromHome(lab, page);
  const kari = await seat('Kari');
  const ended = once(app.process(), 'exit');
  app.process().kill('SIGTERM');
  expect(await ended).toEqual([0, null]);
  await kari.closed;
  expect(kari.bye).toBe('table-closed');
  expect(logOf(dataDir)).toContain('Stopped hosting');
});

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
