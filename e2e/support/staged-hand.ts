import type { Page, WebSocketRoute } from '@playwright/test';
import type { Rules } from '../../shared/engine';
import { PROTOCOL, type Snapshot } from '../../shared/protocol';
import { stageGame, withAway } from '../../renderer/presentation/testing/staged-game';
import { AWKWARD_NAMES } from './layout';

/** Loads the real page with the test in the host's place, so that any moment of a game can stand still. */
export async function stageOn(
  page: Page,
  origin: string,
  onRequest?: (request: { type: string }) => void,
): Promise<(snapshot: Snapshot) => Promise<void>> {
  let socket: WebSocketRoute | undefined;
  let shown: Snapshot | undefined;
  await page.routeWebSocket(/\/ws$/, (route) => {
    route.onMessage((text) => {
      const { type, id } = JSON.parse(String(text)) as { type: string; id: number };
      onRequest?.({ type });
      if (type !== 'hello') return route.send(JSON.stringify({ type: 'reply', id, error: null }));
      socket = route;
      route.send(JSON.stringify({ type: 'welcome', protocol: PROTOCOL }));
      if (shown) route.send(JSON.stringify(shown));
    });
  });
  await page.goto(origin);

  return async (snapshot) => {
    shown = snapshot;
    socket?.send(JSON.stringify(snapshot));
    const { hold, prompt, game } = snapshot;
    const has = (name: string, value?: string | null) =>
      value ? `[data-${name}="${value}"]` : `:not([data-${name}])`;
    await page.waitForSelector(
      `.hand-screen${has('phase', game?.round?.phase)}${has('hold', hold)}${has('prompt', prompt?.id)}`,
    );
  };
}

/** One round from the first seat, in each of its phases, with awkward names and bids that add up. */
export function phasesOf(players: number, rules: Partial<Rules>, names: readonly string[] = AWKWARD_NAMES) {
  const staging = {
    names: [...names.slice(1, players), names[0]!],
    rules: { ladder: 'down', ...rules } as const,
    rounds: 1,
    seed: 3,
  };
  const { cards } = stageGame(staging)[1]!.game!.round!;
  const bids = staging.names.map(
    (_, seat) => [Math.floor(cards / 3), cards - Math.floor(cards / 3)][seat] ?? 0,
  );
  const snapshots = stageGame({ ...staging, bids })
    .slice(1)
    .map((each) => ({ ...each, table: { ...each.table, hints: true }, you: { ...each.you, manages: true } }));
  const first = (condition: (snapshot: Snapshot) => unknown) => snapshots.find(condition);
  const leading = first(({ prompt, game }) => prompt && game!.round!.phase === 'playing')!;
  const hasDimmed = ({ prompt, game }: Snapshot) =>
    prompt?.choice.kind === 'card' && prompt.choice.options.length < game!.round!.hand.length;
  return {
    bidding: snapshots[0]!,
    sealed: withAway(snapshots[players - 1]!, players - 1),
    count: first(({ hold }) => hold === 'count')!,
    reveal: first(({ hold }) => hold === 'reveal')!,
    change: first(({ prompt }) => prompt?.choice.kind === 'change-bid')!,
    leading,
    waiting: first(({ game }) => game!.round!.trick.length === players - 1)!,
    following: first(hasDimmed) ?? leading,
    trick: first(({ hold }) => hold === 'trick')!,
    round: first(({ hold }) => hold === 'round')!,
  };
}
