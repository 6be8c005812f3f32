import type { Page } from '@playwright/test';
import { lacks } from '../scripts/testing/needs';
import { expect, test } from './support/fixtures';
import { TestHost } from '../testing/host';
import { settle } from './support/layout';
import { PHONE, Phone } from './support/phone';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const back = (page: Page) => page.evaluate(() => history.back());

async function inGame(host: TestHost, page: Page): Promise<Phone> {
  const phone = await Phone.join(page, 'Kari');
  await host.seat('Ola', 'Ingrid');
  await host.startGame({ ladder: 'down', peak: 3 });
  await phone.nextTurn();
  return phone;
}

test('the page is neither darkened, translated nor reloaded by a pull', async ({ host, device }) => {
  // As on a phone in dark mode. With a light preference, the emulation darkens every page.
  const page = await device(host.origin, { ...PHONE, colorScheme: 'dark' });
  const root = page.locator('html');
  await expect(root).toHaveAttribute('translate', 'no');
  await expect(root).toHaveCSS('overscroll-behavior-y', 'none');

  await page.getByRole('textbox').waitFor();
  await settle(page);
  const picture = () => page.locator('main').screenshot();
  const light = await picture();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await picture()).equals(light)).toBe(true);
  // Samsung Internet does not know `only`.
  await root.evaluate((html) => {
    html.style.colorScheme = getComputedStyle(html).colorScheme.replace('only', '');
  });
  expect((await picture()).equals(light)).toBe(true);
  // Without its opting out, the same page is darkened.
  await root.evaluate(({ style }) => {
    document.querySelector('meta[name="color-scheme"]')!.remove();
    style.colorScheme = 'normal';
  });
  expect((await picture()).equals(light)).toBe(false);
});

test('the page claims a dark theme, and looks the same in it @long', async ({ host, device }) => {
  const options = { ...PHONE, reducedMotion: 'reduce' } as const;
  const [phone, laptop] = [await device(host.origin, options), await device(host.manageUrl, options)];
  async function expectSameInBoth(page: Page) {
    async function colours(colorScheme: 'light' | 'dark') {
      await page.emulateMedia({ colorScheme });
      await settle(page);
      return page.locator('html, body, body :visible').evaluateAll((all) =>
        all.map((element) => {
          const { color, backgroundColor, fill, stroke } = getComputedStyle(element);
          return [
            element.tagName,
            element.getAttribute('class'),
            color,
            backgroundColor,
            fill,
            stroke,
          ].join();
        }),
      );
    }
    await expect(async () => expect(await colours('dark')).toEqual(await colours('light'))).toPass({
      timeout: 20_000,
    });
  }

  await phone.getByRole('textbox').waitFor();
  await expectSameInBoth(phone);
  await laptop.locator('.qr-code').first().waitFor();
  await expectSameInBoth(laptop);
  await inGame(host, phone);
  await expectSameInBoth(phone);
  await button(phone, 'Menu').click();
  await phone.getByRole('dialog').waitFor();
  await expectSameInBoth(phone);
});

test('an iPhone’s owner may choose sound even on silent, and it is remembered @long', async ({
  host,
  device,
}) => {
  const page = await device('about:blank', PHONE);
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  const sessionType = () => page.evaluate(() => navigator.audioSession!.type);
  await page.goto(host.origin);
  await inGame(host, page);
  expect(await sessionType()).toBe('auto');
  await button(page, 'Menu').click();
  await button(page, 'This device').click();
  await page.getByRole('switch', { name: 'Sound even on silent' }).click();
  expect(await sessionType()).toBe('playback');
  await page.reload();
  await expect.poll(sessionType).toBe('playback');
});

test('Back closes what is on top, one thing at a time, and stays in the game', async ({ host, device }) => {
  const page = await device(host.origin, PHONE);
  const phone = await inGame(host, page);
  await host.manager.send({ type: 'give-controls', player: host.manager.snapshot.players[0]!.id });
  const dialogs = page.locator('dialog');

  await button(page, 'Menu').click();
  await button(page, 'This game').click();
  await page.getByRole('button', { name: /^End/ }).click();
  await expect(dialogs).toHaveCount(2);
  await back(page);
  await expect(dialogs).toHaveCount(1);
  await back(page);
  await expect(button(page, 'This game')).toBeFocused();
  await back(page);
  await expect(dialogs).toHaveCount(0);

  // A panel that was closed by hand leaves an entry behind, and so does a reload.
  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await page.reload();
  await expect(phone.cards).toHaveCount(3);
  for (let presses = 0; presses < 4; presses++) {
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('popstate', () => setTimeout(resolve));
          history.back();
        }),
    );
    await expect(page.getByText('You are still at the table')).toBeVisible();
  }
  await expect(phone.cards).toHaveCount(3);
  expect(page.url()).toBe(`${host.origin}/`);
});

test('Back leaves the page while no seat is taken', async ({ host, device }) => {
  const page = await device(`${host.origin}/info`, PHONE);
  await page.goto(host.origin);
  await expect(page.getByRole('textbox')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(`${host.origin}/info`);
});

test('in a network break the trump stays in sight, and a panel that was never opened opens @long', async ({
  host,
  device,
}) => {
  const page = await device(host.origin, PHONE);
  const files = (await (await fetch(`${host.origin}/files.json`)).json()) as string[];
  const last = files.findLast((file) => !file.includes('texts-nb'))!;
  const fetchedAhead = page.waitForEvent('requestfinished', {
    predicate: (request) => request.resourceType() === 'fetch' && request.url().endsWith(last),
    timeout: 60_000,
  });
  await inGame(host, page);
  await fetchedAhead;
  await host.kill();

  const notice = (await page.getByText('Reconnecting…').boundingBox())!;
  const trump = (await page.locator('[data-trump]').boundingBox())!;
  expect(notice.y + notice.height).toBeLessThanOrEqual(trump.y);

  await button(page, 'Score sheet').click();
  await expect(page.getByRole('dialog').getByRole('table')).toBeVisible();
  await expect(page.getByRole('dialog').getByText('Reconnecting…')).toBeVisible();
});

test('a browser without the newest methods gets them, and can play @long', async ({ host, page }) => {
  await page.addInitScript(() => {
    for (const name of ['at', 'findLast', 'findLastIndex']) Reflect.deleteProperty(Array.prototype, name);
    Reflect.deleteProperty(String.prototype, 'at');
    Reflect.deleteProperty(Object, 'hasOwn');
  });
  await page.goto(host.origin);
  await expect((await inGame(host, page)).cards).toHaveCount(3);
});

test('a browser without what the page needs is told so, in both languages', async ({ host, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'HTMLDialogElement'));
  await page.goto(host.origin);
  await expect(page.getByRole('heading')).toHaveText([/for gammel/, /too old/]);
});

test('over plain http a video keeps a display awake, and a phone loads none @long', async ({ device }) => {
  test.skip(lacks('lan'));
  const host = await TestHost.start({ bind: '10.77.0.1' });
  try {
    const page = await device('about:blank');
    await page.addInitScript(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        return play.call(this).then(() => void (document.body.dataset.playing = 'true'));
      };
    });
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(host.origin);
    await Phone.join(page, 'Kari');
    expect(requests.join() + (await (await fetch(`${host.origin}/files.json`)).text())).not.toContain(
      'keep-awake',
    );

    await page.goto(host.displayUrl);
    await page.locator('.qr-code').first().click();
    await expect(page.locator('body')).toHaveAttribute('data-playing', 'true');
  } finally {
    await host.stop();
  }
});
