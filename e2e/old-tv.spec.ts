import type { OldChromiumVersion } from '../scripts/machine/programs';
import { lacks } from '../scripts/testing/needs';
import { expect, test as base } from './support/fixtures';
import { TestHost } from '../testing/host';
import { OldChromium } from './support/old-chromium';
import { startPad, writeRound } from './support/pad';

const NAMES = ['Kari', 'Ola', 'Åse-Marie', 'Ingeborg'];

/** What has no size, sticks out of the window or is far too large, as an unstyled suit is. */
const MISSHAPEN = `[...document.querySelectorAll('main svg, main bdi, main h1, main button')].filter((each) => {
  if (each.getClientRects().length === 0 || each.closest('.visually-hidden')) return false;
  const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
  if (each.matches('.suit-icon') && height > innerHeight / 5) return true;
  if (each.matches('.playing-card') && Math.abs(each.clientHeight / each.clientWidth - 1.4) > 0.05) return true;
  return width === 0 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((each) => each.outerHTML.slice(0, 100))`;

const test = base.extend<{ openTv: (version: OldChromiumVersion) => Promise<OldChromium> }>({
  host: async ({}, use) => {
    const host = await TestHost.start({ bind: '10.77.0.1' });
    await use(host);
    await host.stop();
  },
  openTv: async ({ host }, use) => {
    let tv: OldChromium | undefined;
    await use(async (version) => {
      tv = new OldChromium(version, host.displayUrl);
      expect(await tv.read('navigator.userAgent')).toContain(`Chrome/${version}.`);
      return tv;
    });
    await tv?.stop();
  },
});

async function expectScene(tv: OldChromium, name: string, selector: string) {
  await tv.waitFor(selector);
  await tv.photograph(name);
  expect(await tv.read(MISSHAPEN), name).toEqual([]);
  expect(tv.errors, name).toEqual([]);
}

for (const version of [87, 102] as const) {
  test.describe(`Chromium ${version}`, () => {
    test.skip(() => lacks('lan', 'display', { oldChromium: version }));

    test('shows the lobby, the table in mid-game, the standings, the end and the sheet @long', async ({
      host,
      openTv,
    }) => {
      const players = await host.seat(...NAMES);
      const tv = await openTv(version);
      await expectScene(tv, 'lobby', '.qr-code');
      await host.manager.send({ type: 'set-wifi', wifi: { name: 'Hytta', password: 'fjellvettregel' } });
      await expectScene(tv, 'wifi', '.join-steps');

      await host.startGame({ ladder: 'down', peak: 3, hook: 'none', trump: 'drawn' });
      await expectScene(tv, 'bidding', '[data-scene="bidding"]');
      for (const player of players) await player.move();
      for (const player of players.slice(0, 3)) await player.move();
      const { game } = await host.manager.until(({ game }) => game!.round!.trick.length === 3);
      await tv.waitFor(`[data-card="${game!.round!.trick[2]}"]`);
      await expectScene(tv, 'play', '[data-scene="play"]');

      await host.configure({ pace: 'relaxed' });
      for (const player of players) player.autoplay();
      await expectScene(tv, 'standings', '.standings-stage');
      await host.configure({ pace: 'instant' });
      await expectScene(tv, 'end', '.result-podium');
      await tv.read(`document.querySelector('.lucide-notebook-text').closest('button').click()`);
      await expectScene(tv, 'sheet', '.tv-sheet');
    });

    test('shows the score pad @long', async ({ host, openTv }) => {
      await startPad(host, NAMES, { ladder: 'down', peak: 3, hook: 'none' });
      await writeRound(host, [1, 0, 2, 1], [1, 0, 1, 1]);
      await expectScene(await openTv(version), 'pad', '.seat-plate');
    });
  });
}

test('Chromium 69 is told in both languages to use a cable or a tablet @long', async ({ openTv }) => {
  test.skip(lacks('lan', 'display', { oldChromium: 69 }));
  const tv = await openTv(69);
  await tv.waitFor('main h1');
  expect(await tv.read('document.body.innerText')).toMatch(/kabel.*nettbrett.*cable.*tablet/s);
  await tv.photograph('message');
});
