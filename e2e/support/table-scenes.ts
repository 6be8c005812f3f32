import type { Page } from '@playwright/test';
import { sum, type RoundView } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';

export interface Scene {
  readonly snapshot: Snapshot;
  /** Matches once the display shows the scene. */
  readonly shows: string;
  /** The key presses or clicks that bring it up. */
  readonly open?: (page: Page) => Promise<void>;
}

const moment = (name: string) => `[data-moment="${name}"]`;
const press = (selector: string) => (page: Page) => page.locator(selector).click();

/** Each thing that the table display can show, taken from the largest round of a recorded game. */
export function scenesOf(snapshots: readonly Snapshot[]): Record<string, Scene> {
  const peak = Math.max(...snapshots.map(({ game }) => game?.round?.cards ?? 0));
  const find = (wanted: (round: RoundView, hold: unknown) => boolean) =>
    snapshots.find(({ game, hold }) => game?.round?.cards === peak && wanted(game.round, hold));
  const atPace = (snapshot: Snapshot): Snapshot => ({
    ...snapshot,
    table: { ...snapshot.table, pace: 'relaxed' },
  });

  const late = find((round, hold) => !hold && sum(round.taken) === peak - 1 && round.trick.length > 0)!;
  const end = snapshots.at(-1)!;
  const away = late.players.map((player, seat) => ({ ...player, away: seat < 2, standIn: seat === 1 }));
  const lead = find((round, hold) => !hold && round.phase === 'playing')!;
  // The widest that a plate gets: everyone wants every trick, and one of them has changed to it.
  const greedy = { bids: lead.players.map(() => peak), changed: { player: 0, from: peak - 1 } };
  const scenes = {
    lobby: [snapshots.findLast(({ table }) => table.stage === 'lobby'), '.lobby-stage'],
    bidding: [find((round) => round.phase === 'bidding' && round.hasBid.includes(true)), moment('bidding')],
    count: [find((_, hold) => hold === 'count'), moment('count')],
    reveal: [find((_, hold) => hold === 'reveal'), moment('reveal')],
    change: [
      snapshots.findLast(({ game, hold }) => !hold && game?.round?.phase === 'changing'),
      moment('change'),
    ],
    lead: [lead, `${moment('play')} .call-sum`],
    greedy: [
      { ...lead, game: { ...lead.game!, round: { ...lead.game!.round!, ...greedy } } },
      `[data-player="0"] [data-bid="${peak}"] .bid-hand-old`,
    ],
    play: [late, '.trick-spot.is-empty'],
    trick: [
      find((round, hold) => hold === 'trick' && round.phase === 'done'),
      '.seat-plate.paper:not(.is-turn)',
    ],
    away: [{ ...late, players: away }, '.round-stage-qr'],
    qr: [late, '.join-card', press('.table-screen-buttons .lucide-qr-code')],
    paused: [{ ...late, table: { ...late.table, paused: 'disk-full' } }, '.tv-pause'],
    score: [atPace(find((_, hold) => hold === 'round')!), moment('score')],
    standings: [
      snapshots.findLast(({ game, hold }) => hold === 'round' && !game?.finished),
      '.standings-stage',
    ],
    podium: [end, '.result-podium'],
    race: [end, '.race-chart', press('.lucide-chart-line')],
    sheet: [end, '.tv-sheet', press('.lucide-notebook-text')],
  } satisfies Record<string, [Snapshot | undefined, string, Scene['open']?]>;

  // Bids in turn have no count, and some rules never force a change.
  return Object.fromEntries(
    Object.entries(scenes).flatMap(([name, [snapshot, shows, open]]) =>
      snapshot ? [[name, { snapshot, shows, open }]] : [],
    ),
  );
}

export async function showScene(page: Page, show: (snapshot: Snapshot) => void, scene: Scene): Promise<void> {
  await page.keyboard.press('Escape');
  show(scene.snapshot);
  await scene.open?.(page);
  await page.locator(scene.shows).first().waitFor();
}
