import { once } from 'node:events';
import { lacks } from '../scripts/testing/needs';
import { expect, hostFromHome, nearbyTable, test } from './support/desktop';
import { findWithZeroconf } from './support/lan';

test.skip(lacks('lan', 'electron'));

test('a table is listed for as long as it is there, and a private one gives only its name @long', async ({
  lab,
}) => {
  test.skip(lacks('zeroconf'));
  const elsewhere = lab.machine();
  const [first, { page }] = await Promise.all([lab.laptop(), lab.laptopOn(elsewhere)]);
  const { origin, manager, seat } = await hostFromHome(lab, first.page);
  const listed = nearbyTable(page, origin);
  await expect(listed).toContainText('Nobody has sat down yet');

  const name = 'Påske på Sjusjøen 2.0 øøøøøøøøøøøøøøøøøø';
  await manager.send({ type: 'configure', name });
  await seat('Kari');
  await seat('Ola');
  await manager.send({ type: 'start' });
  await expect(listed).toContainText(new RegExp(`${name}.*Kari, Ola.*Started`, 's'));

  await manager.send({ type: 'configure', private: true });
  await expect(listed).toContainText('Needs a code');
  await expect(listed).not.toContainText('Kari');
  await test.step('python3-zeroconf finds it from another machine', () => {
    expect(findWithZeroconf(elsewhere)).toEqual({ addresses: ['10.77.0.1'], port: 5252, txt: { name } });
  });

  await first.kill();
  await expect(listed).toBeHidden();
});

test('discovery succeeds 20 times of 20 at 30% packet loss @long', async ({ lab }) => {
  test.skip(lacks({ program: 'nft' }));
  const lossy = lab.machine();
  lossy.losePackets(30);
  const [first, { page }] = await Promise.all([lab.laptop(), lab.laptopOn(lossy)]);
  const { origin } = await hostFromHome(lab, first.page);

  for (let search = 1; search <= 20; search++) {
    // A fresh home screen searches on new sockets, and remembers nothing.
    await page.reload();
    await expect(nearbyTable(page, origin), `search ${search}`).toBeVisible({ timeout: 60_000 });
  }
  expect(lossy.packetsLost()).toBeGreaterThan(20);
});

test('a table whose laptop leaves the network without a goodbye is taken off the list @long', async ({
  lab,
}) => {
  const leaving = lab.machine();
  const [{ page }, host] = await Promise.all([lab.laptop(), lab.laptopOn(leaving)]);
  const { origin } = await hostFromHome(lab, host.page, leaving.address);
  await expect(nearbyTable(page, origin)).toBeVisible();
  leaving.disconnect();
  await expect(nearbyTable(page, origin)).toBeHidden();
});

test('with both its ports taken, a table is reached by a typed address, and found once mDNS is free @long', async ({
  lab,
}) => {
  const crowded = lab.machine();
  const squat = `net.createServer((socket) => socket.destroy()).listen(5252, '0.0.0.0', () =>
    dgram.createSocket('udp4').bind(5353, () => console.log('taken')));`;
  const squatter = crowded.spawn(process.execPath, ['-e', squat]);
  lab.atEnd(() => squatter.kill());
  await once(squatter.stdout!, 'data');

  const [{ page }, host] = await Promise.all([lab.laptop(), lab.laptopOn(crowded)]);
  const { origin } = await hostFromHome(lab, host.page, crowded.address);
  expect(origin).toBe(`http://${crowded.address}:5253`);

  const unplugged = lab.machine({ online: false });
  const field = page.getByRole('textbox', { name: 'address' });
  for (const [typed, answer] of [
    [' ', 'Type the address first'],
    ['10.77.0', 'That is not an address'],
    [`${unplugged.address}:5252`, 'Nothing answers there'],
    [`${crowded.address}:5300`, 'That machine has no table open'],
    [`${crowded.address}:5252`, 'it is not a Bondebridge table'],
  ] as const) {
    await field.fill(typed);
    await field.press('Enter');
    await expect(page.getByRole('alert')).toContainText(answer);
  }
  await expect(nearbyTable(page, origin)).toBeHidden();

  await field.fill(` ${crowded.address.replace('.', '. ')} `);
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeVisible();

  squatter.kill();
  await page.getByRole('button', { name: 'To the start screen' }).click();
  await expect(nearbyTable(page, origin)).toBeVisible();
});
