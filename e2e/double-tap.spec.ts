import type { Locator } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, namesAt } from './support/lobby';
import { Scorer, startPad } from './support/pad';
import { PHONE } from './support/phone';

/** Two presses on one spot, whatever comes to lie there in between. */
const DOUBLE_TAPS = {
  mouse: (control: Locator) => control.dblclick({ delay: 40 }),
  async finger(control: Locator) {
    await control.hover();
    const { x, y, width, height } = (await control.boundingBox())!;
    const screen = await control.page().context().newCDPSession(control.page());
    // The taps carry their own times, so that a busy machine cannot draw them apart.
    const start = Date.now() / 1000;
    for (const [index, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      const touchPoints = type === 'touchEnd' ? [] : [{ x: x + width / 2 + index, y: y + height / 2 }];
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.06 });
    }
  },
};

for (const [pointer, doubleTap] of Object.entries(DOUBLE_TAPS)) {
  test(`a double tap by ${pointer} on the pad is one tap, and two on a number key @long`, async ({
    host,
    device,
  }) => {
    await startPad(host, ['Kari', 'Ola', 'Per', 'Liv']);
    const page = await device(host.manageUrl, PHONE);
    const scorer = new Scorer(page);
    await scorer.press('Players and seats');
    await doubleTap(page.getByRole('dialog').locator('ol li').nth(1).getByRole('button').last());
    await scorer.press('Close');
    await doubleTap(scorer.button('0'));
    const written = (): unknown => host.manager.snapshot.pad!.round!.bids.filter((bid) => bid !== null);
    await expect.poll(written).toEqual([0, 0]);
    expect(host.manager.snapshot.pad!.seating).toEqual([0, 2, 3]);

    await doubleTap(scorer.button('Undo'));
    await scorer.press(1);
    await expect.poll(written).toEqual([0, 1]);
  });

  test(`a double tap by ${pointer} adds two bots, and flips a switch once`, async ({ host, device }) => {
    const page = await device(host.manageUrl, PHONE);
    await doubleTap(button(page, 'Add a bot'));
    await expect.poll(namesAt(host)).toHaveLength(2);
    await page.getByText('Table settings').click();
    const { hints } = host.manager.snapshot.table;
    await doubleTap(page.getByRole('switch', { name: /hints/i }));
    await button(page, 'Add a bot').click();
    await expect.poll(namesAt(host)).toHaveLength(3);
    expect(host.manager.snapshot.table.hints).toBe(!hints);
  });
}

test('a button waits for a slow answer, and asks only once @long', async ({ host, device }) => {
  await host.seat('Kari', 'Ola', 'Per');
  const page = await device('about:blank');
  const heldBack: (() => void)[] = [];
  // A busy machine would otherwise fall back on plain http, past what holds the request back.
  await page.route(/\/poll/, (route) => route.abort());
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      if (String(text).includes('"start"')) heldBack.push(() => server.send(text));
      else server.send(text);
    });
  });
  await page.goto(host.manageUrl);
  const start = button(page, 'Start the game');
  await start.click();
  await expect(start).toBeDisabled();
  await start.click({ force: true });
  await page.keyboard.press('Enter');
  await button(page, 'Add a bot').click();
  await expect.poll(namesAt(host)).toHaveLength(4);
  expect(heldBack).toHaveLength(1);
  heldBack[0]!();
  await expect(page.locator('.table-screen')).toBeVisible();
});
