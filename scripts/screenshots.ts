// Takes the README's pictures: scripted players play a real game, and the built app shows moments from it.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { chromium, type BrowserContextOptions } from '@playwright/test';
import { TestHost } from '../e2e/support/host';
import { settle, SIZES } from '../e2e/support/layout';
import { openWithReplay, recordGame } from '../e2e/support/recorded-game';
import { at, isPictureCard, sum } from '../shared/engine';
import type { Snapshot } from '../shared/protocol';
import { chromiumOptions } from './machine/chromium';
import { fromRoot } from './machine/paths';
import { findProgram } from './machine/programs';

const OTHERS = ['Ola', 'Ingeborg', 'Sindre', 'Åse'];

function best(snapshots: readonly Snapshot[], merit: (snapshot: Snapshot) => number): Snapshot {
  return snapshots.reduce((leader, each) => (merit(each) > merit(leader) ? each : leader));
}

/** A turn with cards on the table, a choice to make and a well-filled hand. */
function meritAsTurn({ game, prompt }: Snapshot): number {
  if (!game?.round || prompt?.choice.kind !== 'card' || game.round.finishedTricks.length < 2) return 0;
  const { trick, hand } = game.round;
  const canChoose = prompt.choice.options.length > 1 && prompt.choice.options.length < hand.length;
  return (
    3 * trick.length + Math.min(hand.length, 6) + trick.filter(isPictureCard).length + (canChoose ? 4 : 0)
  );
}

/** Bids that add up, with many fingers in the air. */
function meritAsReveal({ game, hold }: Snapshot): number {
  const bids = !hold && game?.round?.phase === 'changing' ? game.round.bids : [];
  return sum(bids) + 3 * new Set(bids).size;
}

/** The same at every seat and on the display. */
function progressOf({ game, hold }: Snapshot): string {
  return [game?.round?.deal, game?.round?.phase, game?.round?.handSizes, hold].join();
}

/** A palette keeps the committed pictures small. */
function shrink(path: string): void {
  const magick = findProgram('magick') ?? (process.platform === 'win32' ? undefined : findProgram('convert'));
  if (magick)
    execFileSync(magick, [path, '-strip', '-dither', 'FloydSteinberg', '-colors', '255', `PNG8:${path}`]);
  else console.warn(`ImageMagick is not installed, so ${path} is larger than it need be.`);
}

const host = await TestHost.start();
const browser = await chromium.launch(chromiumOptions());

async function take(name: string, snapshot: Snapshot, device: BrowserContextOptions): Promise<void> {
  const page = await browser.newPage({ ...device, locale: 'en-GB', reducedMotion: 'reduce' });
  const isHand = snapshot.you.player !== null;
  const show = await openWithReplay(page, isHand ? host.origin : host.displayUrl);
  show(snapshot);
  await page.locator(isHand ? '.hand-screen' : '.round-stage').waitFor();
  const { trick = [], hand = [] } = snapshot.game?.round ?? {};
  if ([...trick, ...hand].some(isPictureCard)) await page.locator('.playing-card image').first().waitFor();
  await page.waitForLoadState('networkidle');
  await settle(page);

  const path = fromRoot('docs/images', `${name}.png`);
  await page.screenshot({ path });
  await page.close();
  shrink(path);
  console.log(path);
}

try {
  const kari = at(await host.seat('Kari'), 0);
  const onPhone: Snapshot[] = [];
  kari.watch((snapshot) => onPhone.push(snapshot));
  kari.autoplay();
  const onTable = await recordGame(host, OTHERS);
  const turn = best(onPhone, meritAsTurn);
  const sameTurn = best(onTable, (snapshot) => Number(progressOf(snapshot) === progressOf(turn)));

  mkdirSync(fromRoot('docs/images'), { recursive: true });
  await take('table', sameTurn, { viewport: SIZES.smallTv });
  await take('reveal', best(onTable, meritAsReveal), { viewport: SIZES.smallTv });
  await take('phone', turn, {
    viewport: SIZES.phone,
    deviceScaleFactor: 1.5,
    hasTouch: true,
    isMobile: true,
  });
} finally {
  await browser.close();
  await host.stop();
}
