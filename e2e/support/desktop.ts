import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ElectronApplication, Locator, Page } from '@playwright/test';
import { Client, type Credentials } from '../../testing/client';
import { startHere, startOn, type Laptop, type LocalLaptop } from './desktop-app';
import { expect, test as base } from './fixtures';
import { Machine } from './lan';
import { settle } from './layout';
import { Phone } from './phone';

/** Real desktop apps on the test LAN. All that a test starts here ends with it. */
interface Lab {
  /** A new temporary folder. */
  folder(): string;
  machine(options?: { online: boolean }): Machine;
  /** The app on the tests' own machine, 10.77.0.1. */
  laptop(
    dataDir?: string,
    extraArguments?: string[],
    env?: Readonly<Record<string, string>>,
  ): Promise<LocalLaptop>;
  laptopOn(machine: Machine, dataDir?: string): Promise<Laptop>;
  client(origin: string, credentials?: Credentials): Promise<Client>;
  atEnd(undo: () => unknown): void;
}

export const test = base.extend<{ lab: Lab }>({
  lab: async ({}, use) => {
    const undos: (() => unknown)[] = [];
    const errors: string[] = [];

    function kept<Thing>(thing: Thing, undo: (thing: Thing) => unknown): Thing {
      undos.unshift(() => undo(thing));
      return thing;
    }

    function watched<Kind extends Laptop>(laptop: Kind): Kind {
      laptop.context.setDefaultTimeout(30_000);
      laptop.context.on('weberror', (error) => errors.push(error.error().stack || error.error().message));
      return kept(laptop, async ({ kill, dataDir }) => {
        await kill();
        errors.push(...(logOf(dataDir).match(/Unexpected: .*/g) ?? []));
      });
    }

    function folder(): string {
      const path = mkdtempSync(join(tmpdir(), 'bondebridge-test-'));
      return kept(path, () => rmSync(path, { recursive: true, force: true, maxRetries: 10 }));
    }

    await use({
      folder,
      machine({ online } = { online: true }) {
        const machine = kept(new Machine(), (made) => made.remove());
        if (online) machine.connect();
        return machine;
      },
      laptop: async (dataDir = folder(), extraArguments, env) =>
        watched(await startHere(dataDir, extraArguments, env)),
      laptopOn: async (machine, dataDir = folder()) => watched(await startOn(machine, dataDir)),
      client: async (origin, credentials) =>
        kept(await Client.open(origin, credentials), (made) => made.close()),
      atEnd: (undo) => void undos.unshift(undo),
    });
    for (const undo of undos) await undo();
    expect(errors).toEqual([]);
  },
});

export { expect };

export function logOf(dataDir: string): string {
  try {
    return readFileSync(join(dataDir, 'bondebridge.log'), 'utf8');
  } catch {
    return '';
  }
}

/** The port and secret of the table that the app hosts, once it does. */
export async function hostedBy(page: Page): Promise<{ port: string; secret: string }> {
  const state = () => page.evaluate(() => window.bondebridge!.state());
  await expect.poll(async () => (await state()).hosting).not.toBeNull();
  const { origin, secret } = (await state()).target!;
  return { port: new URL(origin).port, secret: secret! };
}

/** Windows and macOS have no test LAN. */
const THIS_MACHINE = process.env.TEST_LAN ? '10.77.0.1' : '127.0.0.1';

/** A scripted manager for the app's table, which it sets to the pace `instant`. */
export async function manage(lab: Lab, page: Page, address = THIS_MACHINE) {
  const { port, secret } = await hostedBy(page);
  const origin = `http://${address}:${port}`;
  const manager = await lab.client(origin, { secret });
  await manager.send({ type: 'configure', pace: 'instant' });

  async function seat(name: string): Promise<Client> {
    const player = await lab.client(origin);
    await player.send({ type: 'join', name });
    return player;
  }
  return { origin, manager, seat };
}

export async function hostFromHome(lab: Lab, page: Page, address?: string) {
  await page.getByRole('button', { name: 'Host a table' }).click();
  return manage(lab, page, address);
}

export async function chooseFromMenu(app: ElectronApplication, id: string): Promise<void> {
  const isEnabled = () =>
    app.evaluate(({ Menu }, item) => Menu.getApplicationMenu()?.getMenuItemById(item)?.enabled, id);
  await expect.poll(isEnabled).toBe(true);
  await app.evaluate(({ Menu }, item) => void Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id);
}

/** The host takes a seat at their own laptop. */
export async function sitDown(page: Page, name: string): Promise<Phone> {
  await page.getByRole('button', { name: 'Play on this screen' }).click();
  return Phone.join(page, name);
}

/** Gets past the warning about a shared screen. */
export async function showCards(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Show my cards' }).click();
}

export function nearbyTable(page: Page, origin: string): Locator {
  return page.locator(`.nearby-table[data-origin="${origin}"]`);
}

/** What a phone's camera would read. */
export async function scanQrCode(page: Page): Promise<string> {
  const path = test.info().outputPath('qr-code.png');
  await settle(page);
  await page.screenshot({ path });
  return spawnSync('zbarimg', ['--quiet', '--raw', '--nodbus', path], { encoding: 'utf8' }).stdout.trim();
}
