import type { Page } from '@playwright/test';
import { sum, type Rules } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import type { ServedGame } from '../../testing/served-game';
import type { Staging } from '../../testing/stage';
import { AWKWARD_NAMES } from './layout';

/** For `handScenes`: awkward names, and the largest round first. */
export function handStaging(
  players: number,
  rules: Partial<Rules>,
  names: readonly string[] = AWKWARD_NAMES,
): Staging {
  return {
    names: [...names.slice(1, players), names[0]!],
    rules: { ladder: 'down', ...rules },
    seed: 3,
    hints: true,
    pace: 'instant',
  };
}

/** Takes the first seat's page through one round with bids that add up, and stops at each thing that it can show. */
export async function* handScenes(game: ServedGame): AsyncGenerator<string> {
  await game.show('bidding');
  yield 'bidding';

  const third = Math.floor(game.round.cards / 3);
  game.bids = game.players.map((_, seat) => [third, game.round.cards - third][seat] ?? 0);
  await game.show('last-bid');
  yield 'last-bid';
  game.host.send({ type: 'give-controls', player: game.host.snapshot.players[0]!.id });

  for (const moment of ['count', 'reveal', 'change', 'lead', 'last-card', 'trick'] as const) {
    await game.show(moment);
    yield moment;
  }

  await game.show(({ hold }) => {
    const { prompt, game: view } = game.seenBy(0);
    const hasDimmed =
      prompt?.choice.kind === 'card' && prompt.choice.options.length < view!.round!.hand.length;
    return hasDimmed || hold === 'round';
  });
  if (!game.host.snapshot.hold) yield 'following';
  await game.show('round');
  yield 'round';
}

const inScene = (name: string) => `[data-scene="${name}"]`;

/** Takes a managing display through a game from its lobby, and stops at each thing that it can show. */
export async function* tableScenes(game: ServedGame, page: Page): AsyncGenerator<string> {
  async function scene(name: string, shows: string, button?: string) {
    await game.shown();
    if (button) await page.locator(button).click();
    await page.locator(shows).first().waitFor();
    return name;
  }

  const { plan, table } = game.host.snapshot;
  const peak = Math.max(...plan.map(({ cards }) => cards));
  const largest = plan.findIndex(({ cards }) => cards === peak) + 1;
  yield await scene('lobby', '.lobby-stage');

  await game.playTo('bidding', largest);
  game.bids = game.players.map(() => peak);
  await game.playTo('lead');
  yield await scene('greedy', `${inScene('play')} .call-sum`);

  game.host.send({ type: 'redeal' });
  game.bids = game.players.map((_, seat) => [peak - 1, 1][seat] ?? 0);
  await game.playTo('last-bid');
  yield await scene('bidding', inScene('bidding'));
  for (const hold of table.rules.bidding === 'together' ? (['count', 'reveal'] as const) : []) {
    await game.playTo(hold);
    yield await scene(hold, inScene(hold));
  }

  await game.playTo(({ hold, awaited }) => !hold && awaited.length > 0 && game.round.phase !== 'bidding');
  if (game.round.phase === 'changing') {
    yield await scene('change', inScene('change'));
    // The widest that a hand and its numerals get.
    game.bidFor(game.host.snapshot.awaited[0]!, peak);
    yield await scene('changed', `[data-bid="${peak}"] .bid-hand-old`);
  }

  const isLate = ({ hold }: Snapshot) =>
    !hold && sum(game.round.taken) === peak - 1 && game.round.trick.length > 0;
  await game.playTo(isLate);
  yield await scene('play', '.seat-outline');
  yield await scene('qr', '.join-card', '.table-screen-buttons .lucide-qr-code');
  await page.keyboard.press('Escape');

  const standIn = { type: 'stand-in', player: game.players[1]!.id } as const;
  for (const player of game.players.slice(0, 2)) await player.drop();
  game.host.send({ ...standIn, on: true });
  yield await scene('away', '.come-back-code');
  game.host.send({ ...standIn, on: false });
  for (const seat of [0, 1]) game.bringBack(seat);

  game.store.problem = 'disk-full';
  game.host.ask({ type: 'configure' });
  yield await scene('paused', '.tv-pause');
  game.store.problem = null;

  await game.playTo('trick');
  yield await scene('trick', '.seat-plate.is-taker');
  // The scores give way to the standings by the page's own clock, so the pace picks which one stays.
  game.host.send({ type: 'configure', pace: 'relaxed' });
  await game.playTo('round');
  yield await scene('score', inScene('score'));
  game.host.send({ type: 'configure', pace: 'instant' });
  await game.playTo('round', plan.length - 1);
  yield await scene('standings', '.standings-stage');

  await game.playTo('finished');
  yield await scene('podium', '.result-podium');
  yield await scene('awards', '.award-list', '.lucide-award');
  yield await scene('race', '.race-chart', '.lucide-chart-line');
  await page.keyboard.press('Escape');
  yield await scene('sheet', '.tv-sheet', '.lucide-notebook-text');
}
