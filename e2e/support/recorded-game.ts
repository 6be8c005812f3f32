import type { Page } from '@playwright/test';
import type { Rules } from '../../shared/engine';
import { parseHostMessage, type Snapshot } from '../../shared/protocol';
import type { TestHost } from './host';

/** Lets scripted players play a whole game, and returns every snapshot that a managing display got. */
export async function recordGame(host: TestHost, names: readonly string[], rules: Partial<Rules> = {}) {
  const players = await host.seat(...names);
  const snapshots = [host.manager.snapshot];
  const stopRecording = host.manager.watch((snapshot) => snapshots.push(snapshot));
  await host.startGame(rules);
  const stopPlayers = players.map((player) => player.autoplay());
  await host.manager.until(({ table }) => table.stage === 'finished');
  stopRecording();
  // They would otherwise race through a rematch before a test could look at it.
  for (const stop of stopPlayers) stop();
  return snapshots;
}

/**
 * Opens an address in `page`, and returns a way to show it any snapshot in place of the host's own.
 * That holds a moment still for as long as a check needs.
 */
export async function openWithReplay(page: Page, url: string): Promise<(snapshot: Snapshot) => void> {
  let shown: Snapshot | undefined;
  let send: ((text: string) => void) | undefined;
  // On a slow machine the page would otherwise give up on its socket, and get the host's own snapshots.
  await page.route('**/poll**', (route) => route.abort());
  await page.routeWebSocket('**/ws', (socket) => {
    socket.connectToServer().onMessage((text) => {
      const isSnapshot = parseHostMessage(text.toString())?.type === 'snapshot';
      if (isSnapshot) send = (replayed) => socket.send(replayed);
      socket.send(isSnapshot && shown ? JSON.stringify(shown) : text);
    });
  });
  await page.goto(url);
  return (snapshot) => {
    shown = snapshot;
    send?.(JSON.stringify(snapshot));
  };
}
