import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacks } from '../scripts/testing/needs';
import { expect, hostFromHome, logOf, scanQrCode, test } from './support/desktop';
import { findWithZeroconf } from './support/lan';
import { AWKWARD_NAMES, expectAccessible, expectSoundLayout, SIZES } from './support/layout';

const WIFI = { name: 'Hytta; loftet', password: String.raw`a\b;c,d:e"fjellvett` };
const WIFI_CODE = String.raw`WIFI:T:WPA;S:Hytta\; loftet;P:a\\b\;c\,d\:e\"fjellvett;;`;
const AT_720P = { viewport: SIZES.smallTv, reducedMotion: 'reduce' } as const;

test('the Wi-Fi is typed once, and both codes are read from the laptop and a 720p TV @long', async ({
  host,
  device,
}) => {
  test.skip(lacks({ program: 'zbarimg' }));
  const [laptop, tv] = [await device(host.manageUrl, AT_720P), await device(host.displayUrl, AT_720P)];
  async function expectCodes(...codes: string[]) {
    for (const page of [laptop, tv]) {
      await expect
        .poll(async () => (await scanQrCode(page)).split('\n').sort())
        .toEqual([...codes, `${host.origin}/`]);
    }
  }

  await laptop.getByRole('button', { name: 'Add a code for the Wi-Fi' }).click();
  await laptop.getByLabel('Network name').fill(`${WIFI.name} `);
  await laptop.getByLabel('Password').fill('kort');
  await laptop.keyboard.press('Enter');
  await expect(laptop.getByRole('alert')).toContainText('at least 8');
  await laptop.getByLabel('Password').fill(WIFI.password);
  await laptop.getByRole('button', { name: 'Show the code' }).click();
  await expectCodes(WIFI_CODE);
  await expect(tv.getByText(WIFI.password)).toBeVisible();

  await host.restart();
  // The laptop may be on another network now, so the password waits for the host's yes.
  await expectCodes();
  await expect(tv.getByText(WIFI.password)).toBeHidden();
  await laptop.getByRole('button', { name: new RegExp(WIFI.name) }).click();
  await expectCodes(WIFI_CODE);
  await host.manager.send({ type: 'set-wifi', wifi: { name: 'Hytta', password: '' } });
  await expectCodes('WIFI:T:nopass;S:Hytta;;');

  await laptop.getByRole('button', { name: 'Change the Wi-Fi' }).click();
  await laptop.getByRole('button', { name: 'Forget it' }).click();
  await expectCodes();
});

for (const locale of ['en-GB', 'nb-NO']) {
  test(`the longest Wi-Fi fits every screen in ${locale}, and is still read @long`, async ({
    host,
    device,
  }) => {
    test.skip(lacks({ program: 'zbarimg' }));
    const wifi = { name: 'Familien Oedegaards hytte 5 GHz!', password: 'Wx7;'.repeat(15) + 'end' };
    await host.seat(...AWKWARD_NAMES.slice(0, 8));
    await host.manager.send({ type: 'set-wifi', wifi });
    await host.configure({ private: true });
    const tv = await device(`${host.displayUrl}&code=${host.manager.snapshot.table.code}`, {
      ...AT_720P,
      locale,
    });
    const phone = await device(host.manageUrl, { viewport: SIZES.smallPhone, locale });
    for (const page of [tv, phone]) {
      await expect(page.getByText(wifi.password)).toBeVisible();
      await expectSoundLayout(page, page === tv ? { minText: 20 } : {});
      await expectAccessible(page);
    }
    expect(await scanQrCode(tv)).toContain(`P:${wifi.password.replaceAll(';', '\\;')};;`);
  });
}

test('the password is in no log, export, /info or mDNS record, and in no file but the table’s', async ({
  lab,
}) => {
  test.skip(lacks('lan', 'electron', 'zeroconf'));
  const { page, dataDir } = await lab.laptop();
  const { origin, manager } = await hostFromHome(lab, page);
  await manager.send({ type: 'set-wifi', wifi: WIFI });
  await manager.send({ type: 'configure', name: 'Påske' });
  for (const name of ['Kari', 'Ola']) await (await lab.client(origin)).send({ type: 'join', name });
  await manager.send({ type: 'start' });
  const { secret } = (await page.evaluate(() => window.bondebridge!.state())).target!;
  const exported = await fetch(`${origin}/book`, {
    method: 'POST',
    headers: { authorization: `Bearer ${secret}` },
    body: JSON.stringify({ type: 'export', game: manager.snapshot.table.gameId }),
  });

  // The end of the password looks the same however the rest is escaped.
  for (const [text, proof] of [
    [logOf(dataDir), 'Hosting at'],
    [await exported.text(), 'Kari'],
    [await (await fetch(`${origin}/info`)).text(), 'Kari'],
    [JSON.stringify(findWithZeroconf(lab.machine())), 'Påske'],
  ]) {
    expect(text).toContain(proof);
    expect(text).not.toMatch(/fjellvett|loftet/);
  }
  const holders = readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter(
      (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes('fjellvett'),
    )
    .map(({ name }) => name);
  expect(holders).toEqual(['table.json']);
});
