import { lacks } from '../scripts/testing/needs';
import { expect, nearbyTable, scanQrCode, test } from './support/desktop';

test.skip(lacks('lan', 'electron', { program: 'zbarimg' }));

test('hosting survives no network, late Wi-Fi, virtual adapters, a VPN and a new address @long', async ({
  lab,
}) => {
  const machine = lab.machine({ online: false });
  const [guest, { page }] = await Promise.all([lab.laptop(), lab.laptopOn(machine)]);
  const expectQrCode = (address: string) =>
    expect.poll(() => scanQrCode(page)).toBe(`http://${address}:5252/`);
  const listed = () => nearbyTable(guest.page, `http://${machine.address}:5252`);

  await test.step('no network', async () => {
    await page.getByRole('button', { name: 'Host a table' }).click();
    await expect(page.getByText('This computer is on no network')).toBeVisible();
    await expect(page.getByText('Switch on the hotspot of one phone')).toBeVisible();
    expect(await scanQrCode(page)).toBe('');
    await page.getByRole('button', { name: 'Add a bot' }).click();
    await expect(page.getByText('1 of 8 seats')).toBeVisible();
  });

  await test.step('Wi-Fi comes, beside Docker, VirtualBox and a VPN that holds the default route', async () => {
    machine.addAdapter('docker0', '172.17.0.1/16', '02:42:ac:11:00:01');
    machine.addAdapter('eth1', '192.168.56.1/24', '0a:00:27:00:00:00');
    machine.addAdapter('tun0', '10.8.0.2/24', '06:00:00:00:00:01');
    machine.ip('route add default dev tun0');
    await expect(page.getByRole('button', { name: 'Try another address' })).toBeVisible();
    await expect(page.getByText('This computer is on no network')).toBeVisible();
    machine.connect();
    await expectQrCode(machine.address);
    await expect(page.getByText('This computer is on no network')).toBeHidden();
    await expect(listed()).toBeVisible();
  });

  await test.step('the address changes', async () => {
    machine.changeAddress();
    await expectQrCode(machine.address);
    await expect(listed()).toBeVisible();
    await expect(guest.page.locator('.nearby-table')).toHaveCount(1);
  });

  await test.step('the host picks another address', async () => {
    await page.getByRole('button', { name: 'Try another address' }).click();
    await page.getByLabel('Address in the QR code').selectOption({ index: 1 });
    await expect.poll(() => scanQrCode(page)).toMatch(/^http:\/\/(172\.17\.0\.1|10\.8\.0\.2):5252\/$/);
    await expect(page.getByText('1 of 8 seats')).toBeVisible();
  });

  await test.step('the laptop’s own hotspot is switched on', async () => {
    machine.addAdapter('bridge100', '192.168.2.1/24', '06:00:00:00:00:02');
    await expectQrCode('192.168.2.1');
  });
});
