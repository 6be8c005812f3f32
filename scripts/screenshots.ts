// Takes the README's pictures: the built page shows moments from a staged game.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { chromium, type BrowserContextOptions } from '@playwright/test';
import { settle, SIZES } from '../e2e/support/layout';
import { isPictureCard, sum } from '../shared/engine';
import type { Face, Snapshot } from '../shared/protocol';
import { ServedGame, type Role } from '../testing/served-game';
import { snapshotsSeen } from '../testing/stage';
import { chromiumOptions } from './machine/chromium';
import { fromRoot } from './machine/paths';
import { findProgram } from './machine/programs';

const STAGING = { names: ['Kari', 'Ola', 'Bestemor', 'Sindre', 'Åse'], name: 'Påske på hytta' };
const FACES: readonly Face[] = ['fox', 'moose', 'hare', 'bear', 'cow'];
const TV = { viewport: SIZES.smallTv };
const STEPS = snapshotsSeen(STAGING);

/** How many steps into the game the first seat sees the best moment. */
function bestStep(merit: (snapshot: Snapshot) => number): number {
  const merits = STEPS.map(merit);
  return merits.indexOf(Math.max(...merits));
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

/** A palette keeps the committed pictures small. */
function shrink(path: string): void {
  const magick = findProgram('magick') ?? (process.platform === 'win32' ? undefined : findProgram('convert'));
  if (magick)
    execFileSync(magick, [path, '-strip', '-dither', 'FloydSteinberg', '-colors', '255', `PNG8:${path}`]);
  else console.warn(`ImageMagick is not installed, so ${path} is larger than it need be.`);
}

const browser = await chromium.launch(chromiumOptions());

async function take(name: string, steps: number, role: Role, device: BrowserContextOptions): Promise<void> {
  const game = await ServedGame.start(STAGING);
  FACES.forEach((face, seat) => game.players[seat]?.send({ type: 'set-face', face }));
  for (let step = 0; step < steps; step++) game.step();
  const page = await browser.newPage({ ...device, locale: 'en-GB', reducedMotion: 'reduce' });
  await game.open(page, role);
  const seen = role === 0 ? game.seenBy(0) : game.host.snapshot;
  const { trick = [], hand = [] } = (seen.table.stage === 'playing' && seen.game?.round) || {};
  if ([...trick, ...hand].some(isPictureCard))
    await page.locator('.playing-card[style*="courts/"]').first().waitFor();
  await page.waitForLoadState('networkidle');
  await settle(page);

  const path = fromRoot('docs/images', `${name}.png`);
  await page.screenshot({ path });
  await page.close();
  await game.stop();
  shrink(path);
  console.log(path);
}

try {
  const turn = bestStep(meritAsTurn);
  mkdirSync(fromRoot('docs/images'), { recursive: true });
  await take('table', turn, 'display', TV);
  await take('reveal', bestStep(meritAsReveal), 'display', TV);
  await take('lobby', 0, 'display', TV);
  await take('end', STEPS.length - 1, 'display', TV);
  await take('phone', turn, 0, {
    // What an iPhone's Safari leaves of the screen.
    viewport: { width: 390, height: 664 },
    deviceScaleFactor: 1.5,
    hasTouch: true,
    isMobile: true,
  });
} finally {
  await browser.close();
}
