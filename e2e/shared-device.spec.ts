import type { Page } from '@playwright/test';
import type { Card } from '../shared/engine';
import { finishedRounds } from '../shared/review/rounds';
import type { ServedGame } from '../testing/served-game';
import { SECRET } from '../testing/table';
import { Finger, middleOf } from './support/finger';
import { expect, test } from './support/fixtures';
import { expectAccessible, expectSoundLayout, settle, SIZES } from './support/layout';
import { chooseInMenu } from './support/lobby';
import { Phone, PHONE } from './support/phone';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The cards that a page held in its document, and who had the device just then. */
interface Sighting {
  readonly holder: string | null;
  readonly round: number;
  readonly own: Card[];
  /** The foreheads, in the first round. */
  readonly onOthers: Card[];
}

/** Runs in the page. It looks after every change to the document, so that it misses no frame. */
function reportCards() {
  if (location.href === 'about:blank') return;
  const report = (window as unknown as { report: (sighting: Sighting) => void }).report;
  let last = '';
  new MutationObserver(() => {
    const screen = document.querySelector<HTMLElement>('.hand-screen');
    const cardsIn = (selector: string, field: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)].flatMap(
        ({ dataset }) => dataset[field]?.match(/^.[CDHS]$/) ?? [],
      ) as Card[];
    const sighting = {
      holder: sessionStorage.getItem('holder'),
      round: Number(screen?.dataset.round),
      own: cardsIn('[data-slot]', 'slot'),
      onOthers:
        screen?.dataset.round === '1' && screen.dataset.phase === 'bidding'
          ? cardsIn('main [data-card]', 'card')
          : [],
    };
    if (sighting.own.length + sighting.onOthers.length > 0 && JSON.stringify(sighting) !== last)
      report(sighting);
    last = JSON.stringify(sighting);
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

async function handTo(page: Page, name: string | null) {
  await page.evaluate(
    (holder) => (holder ? sessionStorage.setItem('holder', holder) : sessionStorage.removeItem('holder')),
    name,
  );
}

/** People go by what the cover says. */
async function passAndLook(page: Page) {
  await handTo(page, await page.locator('.hand-cover').getAttribute('data-cover-for'));
  await button(page, 'Hold to see the cards').hover();
  await page.mouse.down();
  await expect(page.locator('.hand-cover')).toHaveCount(0);
  await page.mouse.up();
}

async function addPlayer(page: Page, name: string) {
  await button(page, 'Add a player on this device').click();
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Add the player').click();
  await expect(page.locator('.people-bar').getByRole('button', { name })).toBeVisible();
}

const awaitedName = ({ host: { snapshot } }: ServedGame) => snapshot.players[snapshot.awaited[0] ?? -1]?.name;

test('seven people play a whole game on five devices, and no page shows the wrong hand @long', async ({
  stage,
  device,
}) => {
  test.setTimeout(480_000);
  const game = await stage({ names: [], rules: { hands: [1, 2, 4], forehead: true }, pace: 'brisk' });
  const sightings: Sighting[] = [];
  const pages = new Map<string, Page>();
  async function arrive(name: string, options = PHONE, path = '/') {
    const page = await device('about:blank', { ...options, reducedMotion: 'reduce' });
    await page.exposeFunction('report', (sighting: Sighting) => sightings.push(sighting));
    await page.addInitScript(reportCards);
    await page.goto(game.origin + path);
    if (path !== '/') await button(page, 'Play on this screen').click();
    await Phone.join(page, name);
    await handTo(page, name);
    pages.set(name, page);
    return page;
  }

  const laptop = await arrive('Ola', { viewport: SIZES.smallTv }, `/#secret=${SECRET}`);
  const tablet = await arrive('Kari', { ...PHONE, viewport: { width: 820, height: 1180 } });
  for (const name of ['Per', 'Liv']) {
    await addPlayer(tablet, name);
    pages.set(name, tablet);
  }
  await handTo(tablet, null);
  const [nils, tor, mormor] = [await arrive('Nils'), await arrive('Tor'), await arrive('Mormor')];
  await button(laptop, 'Start the game').click();
  await expect.poll(() => game.host.snapshot.table.stage).toBe('playing');

  /** The holds that the tablet's three needed, in each trick of the last round. */
  const holds = [0, 0, 0, 0];
  async function playUntil(isThere: () => boolean) {
    while (!isThere()) {
      const name = awaitedName(game);
      if (name === undefined) {
        game.clock.skipToNext();
        continue;
      }
      const { index, phase, cards, finishedTricks } = game.round;
      const events = game.record.events.length;
      if (phase !== 'playing' || cards === 1 || finishedTricks.length < cards - 1) {
        const page = pages.get(name)!;
        await page.locator(`[data-turn], .hand-cover.is-awaited`).waitFor();

        if (await page.locator('.hand-cover').isVisible()) {
          await passAndLook(page);
          if (page === tablet && index === 2 && phase === 'playing') holds[finishedTricks.length]!++;
        }
        await new Phone(page).move();
      }
      await expect.poll(() => game.record.events.length, { intervals: [20] }).toBeGreaterThan(events);
    }
  }

  // Tor's battery dies in the second round, and Nils lends him his phone.
  await playUntil(() => game.round.index === 1 && game.round.phase === 'playing');
  await tor.goto('about:blank');
  await playUntil(() => awaitedName(game) === 'Tor');
  await expect(mormor.getByRole('alert')).toContainText('Tor is away');
  await button(nils, 'Lend my phone to Tor').click();
  await button(laptop, 'Allow the loan').click();
  await Promise.all(
    [laptop, tablet, nils, mormor].map((page) =>
      expect(page.getByText('Tor is borrowing Nils’s device. Ola allowed it.')).toBeVisible(),
    ),
  );
  pages.set('Tor', nils);

  await playUntil(() => game.host.snapshot.hold === 'round');

  const { players } = game.host.snapshot;
  await chooseInMenu(laptop, 'Players');
  for (const name of ['Per', 'Tor']) await laptop.locator('button.seat-plan-seat', { hasText: name }).click();
  const namesIn = (seating: readonly number[]) => seating.map((player) => players[player]!.name);
  const chairs = ['Ola', 'Kari', 'Tor', 'Liv', 'Nils', 'Per', 'Mormor'];
  await expect.poll(() => namesIn(game.host.snapshot.game!.seating)).toEqual(chairs);
  await button(laptop, 'Close').click();

  // Anyone may be looking at the tablet after a reload, or after Back.
  await playUntil(() => game.round.index === 2 && game.round.phase === 'playing');
  expect(namesIn(game.round.seating)).toEqual(chairs);
  if (await tablet.locator('.hand-cover').isVisible()) await passAndLook(tablet);
  await tablet.evaluate(() => addEventListener('pagehide', () => sessionStorage.removeItem('holder')));
  await tablet.reload();
  await expect(tablet.locator('.people-bar .person')).toHaveCount(3);
  await passAndLook(tablet);
  await tablet.goBack();
  await expect(tablet.locator('.hand-cover')).toBeVisible();
  await handTo(tablet, null);

  await playUntil(() => game.round.finishedTricks.length === 1);
  await tor.goto(game.origin);
  await expect(nils.getByText('Tor’s own device has the seat again.')).toBeVisible();
  await expect(nils.locator('.people-bar')).toHaveCount(0);
  pages.set('Tor', tor);

  await playUntil(() => game.host.snapshot.table.stage === 'finished');
  for (const page of [laptop, tablet, nils, tor, mormor])
    await expect(page.locator('.result-screen')).toBeVisible();

  const rounds = finishedRounds(game.record);
  const handOf = ({ holder, round }: Sighting) =>
    rounds[round - 1]!.hands[players.findIndex(({ name }) => name === holder)] ?? [];
  const isWrong = (seen: Sighting) =>
    seen.holder === null ||
    seen.own.some((card) => !handOf(seen).includes(card)) ||
    seen.onOthers.some((card) => handOf(seen).includes(card));
  expect(sightings.filter(isWrong)).toEqual([]);
  const looks = new Set(sightings.map(({ holder, round }) => `${holder} ${round}`));
  expect(looks.size, 'everyone saw cards in every round').toBe(7 * 3);
  // One hold for each of the three, or none for one who keeps the tablet from the trick before. The last plays itself.
  expect(Math.max(...holds)).toBeLessThanOrEqual(3);
  expect(holds.at(-1)).toBe(0);
});

test('the cover fits a small phone, and a second tab says that it took the seats @long', async ({
  stage,
  device,
}) => {
  const game = await stage({ names: ['Kari', 'Ola'], rules: { hands: [5] } });
  const page = await game.open(await device('about:blank', { ...PHONE, viewport: SIZES.smallPhone }), 0);
  for (const name of ['WWWWWWWWWWWWWWWW', 'Åse-Marie Ødegår', 'Jo']) await addPlayer(page, name);
  await game.playTo('bidding');
  // The deal must have reached all four, or the device turns to whoever has it.
  await expect(page.getByRole('heading', { name: 'Hand over to Kari' })).toBeVisible();
  game.bidFor(0, 1);
  await expect(page.getByRole('heading', { name: 'Hand over to WWWWWWWWWWWWWWWW' })).toBeVisible();
  await expectAccessible(page);
  for (const size of [SIZES.phoneOnSide, SIZES.phone, SIZES.smallPhone]) {
    await page.setViewportSize(size);
    await expectSoundLayout(page);
  }

  await button(page, 'Hold to see the cards').tap();
  await expect(page.locator('[data-slot]')).toHaveCount(0);
  await button(page, 'Or tap here: I am WWWWWWWWWWWWWWWW').tap();
  await expect(page.locator('[data-slot]')).toHaveCount(5);

  // The finger that held the button is lifted over the numbers and the cards, and presses none of them.
  await button(page, 'Hide the cards').tap();
  const finger = await Finger.on(page);
  await finger.down(await middleOf(button(page, 'Hold to see the cards')));
  await expect(page.locator('[data-slot]')).toHaveCount(5);
  await finger.up();
  await settle(page);
  await expect(
    page.locator('[data-slot][aria-pressed="true"], [data-bid-option][aria-pressed="true"]'),
  ).toHaveCount(0);
  await expect(page.locator('.instruction')).not.toContainText('Bid first');

  const newer = await page.context().newPage();
  await newer.goto(game.origin);
  await expect(newer.getByText('has moved here from another tab')).toBeVisible();
  await expect(newer.locator('.people-bar .person')).toHaveCount(4);
  await expect(newer.locator('.hand-cover')).toBeVisible();
  await expect(button(page, 'Play here instead')).toBeVisible();
});

test('a restart of the host brings back everyone on a shared device, each with their own hand and hints @long', async ({
  host,
  device,
}) => {
  const page = await device(host.origin, PHONE);
  const phone = await Phone.join(page, 'Kari');
  await addPlayer(page, 'Per');
  const { players } = await host.manager.until((snapshot) => snapshot.players.length === 2);
  await host.manager.send({ type: 'allow-hints', player: players[1]!.id, on: true });
  await host.startGame({ ladder: 'down', peak: 5, hook: 'none' });
  const cover = page.locator('.hand-cover.is-awaited');
  await expect(cover).toHaveAttribute('data-cover-for', 'Kari');

  await host.restart();
  await host.manager.until((snapshot) => snapshot.players.every(({ away }) => !away));
  const hands = [];
  for (const name of ['Kari', 'Per']) {
    await expect(cover).toHaveAttribute('data-cover-for', name);
    await passAndLook(page);
    await phone.nextTurn();
    hands.push(...(await phone.held()));
    await expect(button(page, 'Hint')).toHaveCount(name === 'Per' ? 1 : 0);
    await phone.bid();
  }
  expect(new Set(hands).size).toBe(10);
});
