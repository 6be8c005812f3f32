import type { Page } from '@playwright/test';
import { expect, test as base } from './support/fixtures';
import type { TestHost } from '../testing/host';
import { button, chooseInMenu, namesAt } from './support/lobby';
import { Phone, PHONE } from './support/phone';
import { Relay } from './support/relay';

const test = base.extend<{ relay: Relay }>({
  relay: async ({ host }, use) => {
    const relay = await Relay.to(host.origin);
    await use(relay);
    relay.close();
  },
});

/** Kari, on this page, is to lead in a round of three cards. Ola bids by himself, and plays when told to. */
async function kariToLead(host: TestHost, page: Page) {
  const kari = await Phone.join(page, 'Kari');
  const [ola] = await host.seat('Ola');
  ola!.autoplay({ when: ({ prompt }) => prompt!.choice.kind === 'bid' });
  await host.startGame({ ladder: 'down', peak: 3, hook: 'none' });
  await kari.move();
  expect(await kari.nextTurn()).toBe('card');
  return { kari, ola: ola! };
}

const kariIsAway = (host: TestHost, away: boolean) =>
  host.manager.until(({ players }) => players[0]!.away === away);

test('a phone that is reloaded, out of range or locked is back in its seat with no tap', async ({
  host,
  device,
  relay,
}) => {
  const page = await device(relay.origin, PHONE);
  const { kari } = await kariToLead(host, page);
  const dealt = await kari.held();
  const display = await device(host.displayUrl);

  await page.reload();
  await expect.poll(() => kari.held()).toEqual(dealt);

  relay.leaveRange();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  await expect(display.locator('main')).toContainText(/away/i);
  relay.returnToRange();
  await expect(page.getByText('Reconnecting…')).toBeHidden();
  await expect(display.locator('main')).not.toContainText(/away/i);

  relay.silence();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const card = await kari.play();
  await host.manager.until(({ game }) => game!.round!.trick[0] === card);
});

test('a card whose reply was lost is played once, with no complaint', async ({ host, device, relay }) => {
  const page = await device(relay.origin, PHONE);
  const { kari, ola } = await kariToLead(host, page);
  const replies: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => replies.push(String(payload))),
  );

  relay.silence('replies');
  const playing = kari.play();
  await host.manager.until(({ game }) => game!.round!.trick.length === 1);
  await ola.move();
  relay.leaveRange();
  relay.returnToRange();
  await playing;

  await expect.poll(() => replies.join()).toContain('stale-prompt');
  await expect(kari.cards).toHaveCount(2);
  expect(await page.locator('.toast.problem').count()).toBe(0);
  expect(host.manager.snapshot.game!.round!.handSizes).toEqual([2, 2]);
});

test('a newer tab takes the seat, and the older one is told and does not fight back @long', async ({
  host,
  device,
  relay,
}) => {
  const older = await device(relay.origin, PHONE);
  const { kari } = await kariToLead(host, older);
  const newer = await older.context().newPage();
  await newer.goto(relay.origin);
  await expect(older.getByRole('alert')).toContainText('open in another tab');
  await expect(kari.cards).toHaveCount(0);

  await older.evaluate(() => dispatchEvent(new Event('online')));
  await new Phone(newer).play();
  await expect(button(older, 'Play here instead')).toBeVisible();

  // This time the other tab cannot be told, since its connection is dead.
  relay.silence();
  await button(older, 'Play here instead').click();
  await expect(button(newer, 'Play here instead')).toBeVisible();
  await expect(kari.cards).toHaveCount(2);
});

test('someone with no token picks their name, and gets the seat only when the host agrees @long', async ({
  host,
  device,
}) => {
  const first = await device(host.origin, PHONE);
  const dealt = await (await kariToLead(host, first)).kari.held();
  const laptop = await device(host.manageUrl);
  const second = new Phone(await device(host.origin, PHONE));

  await button(second.page, 'Kari').click();
  await expect(second.page.getByText('Waiting for a yes…')).toBeFocused();
  await expect(laptop.getByRole('alert')).toContainText('Kari is still connected');
  await button(laptop, 'Refuse').click();
  await expect(second.page.getByText('The answer was no.')).toBeVisible();
  await expect(second.cards).toHaveCount(0);

  // The question also reaches a host who has the menu open.
  await button(laptop, 'Menu').click();
  await button(second.page, 'Kari').click();
  await button(laptop.getByRole('dialog'), 'Give the seat').click();
  await expect.poll(() => second.held()).toEqual(dealt);

  await button(first, 'Play here instead').click();
  await expect(first.getByText('Who are you?')).toBeVisible();
});

test('a bot stands in for an absent player until they act @long', async ({ host, device, relay }) => {
  const { kari } = await kariToLead(host, await device(relay.origin, PHONE));
  const laptop = await device(host.manageUrl);
  relay.leaveRange();
  await expect(laptop.getByRole('alert')).toContainText('Kari is away');
  await button(laptop, 'Let a bot stand in').click();
  await host.manager.until(({ game }) => game!.round!.trick.length === 1);

  relay.returnToRange();
  await kariIsAway(host, false);
  await expect(kari.cards).toHaveCount(2);
  expect(host.manager.snapshot.players[0]!.standIn).toBe(true);
  await button(kari.page, 'Play myself').click();
  await host.manager.until(({ players }) => !players[0]!.standIn);
});

test('the host pauses, deals again, gives a seat to a newcomer, and ends the game early @long', async ({
  host,
  device,
}) => {
  const { kari } = await kariToLead(host, await device(host.origin, PHONE));
  const laptop = await device(host.manageUrl);

  await chooseInMenu(laptop, 'Pause');
  await expect(kari.page.getByRole('alert')).toContainText('The game is paused');
  await expect(kari.playable).toHaveCount(0);
  await chooseInMenu(laptop, 'Continue the game');
  await expect(kari.playable).toHaveCount(3);

  await chooseInMenu(laptop, 'Deal again', { confirm: true });
  await expect(kari.screen).toHaveAttribute('data-turn', 'bid');

  const per = new Phone(await device(host.origin, PHONE));
  await button(per.page, 'I am new here').click();
  await button(per.page, 'Ola').click();
  await per.page.getByLabel('Your name').fill('Per');
  await button(per.page, 'Ask for the seat').click();
  await expect(laptop.getByRole('alert')).toContainText('Per asks to take over from Ola');
  await button(laptop, 'Give the seat').click();
  await expect(per.cards).toHaveCount(3);
  await expect.poll(namesAt(host)).toEqual(['Kari', 'Per']);

  await chooseInMenu(laptop, 'End the game', { confirm: true });
  for (const page of [kari.page, per.page, laptop])
    await expect(page.locator('.result-screen')).toBeVisible();
});

for (const [fault, tag] of [
  ['refuse', ''],
  ['hang', ' @long'],
] as const) {
  test(`where WebSockets ${fault}, a phone plays over plain http, also after a break${tag}`, async ({
    host,
    device,
    relay,
  }) => {
    relay.sockets = fault;
    const page = await device(relay.origin, PHONE);
    const { kari, ola } = await kariToLead(host, page);

    // The news of the pause goes into a dead connection, and must reach the phone all the same.
    await page.waitForRequest((request) => request.method() === 'GET' && request.url().includes('/poll/'));
    relay.silence('replies');
    await host.manager.send({ type: 'pause', paused: true });
    relay.leaveRange();
    relay.returnToRange();
    await expect(page.getByRole('alert')).toContainText('The game is paused');
    await host.manager.send({ type: 'pause', paused: false });

    const card = await kari.play();
    await ola.until(({ game }) => game!.round!.trick[0] === card);

    await host.manager.send({ type: 'remove-player', player: host.manager.snapshot.players[0]!.id });
    await expect(page.getByRole('alert')).toContainText('You no longer have a seat');
  });
}

test('a phone that lost the network while fetching the menu recovers by itself @long', async ({
  host,
  device,
  relay,
}) => {
  const page = await device(relay.origin, PHONE);
  // The break comes before the page has fetched ahead.
  await page.route('**/files.json', (route) => route.abort());
  const { kari } = await kariToLead(host, page);
  relay.leaveRange();
  await button(page, 'Menu').click();
  await expect(page.getByText('This opens as soon as the connection is back')).toBeVisible();
  const reloaded = page.waitForEvent('load');
  relay.returnToRange();
  await reloaded;
  await expect(kari.cards).toHaveCount(3);
  await expect(
    page.getByRole('dialog', { name: 'Menu' }).getByRole('button', { name: 'Rules' }),
  ).toBeVisible();
});
