import { expect, type Page } from '@playwright/test';
import { realClock } from '../main/clock';
import { listen } from '../main/server/listen';
import { serveRoutes } from '../main/server/routes';
import { fromRoot } from '../scripts/machine/paths';
import { parseHostMessage } from '../shared/protocol';
import { StagedGame, type Checkpoint, type Staging } from './stage';
import { SECRET } from './table';

/** A seat's number, the table display, or the host with no seat. */
export type Role = number | 'display' | 'host-display' | 'host';

const PATHS = {
  display: '/?display',
  'host-display': `/?display#secret=${SECRET}`,
  host: `/#secret=${SECRET}`,
};

/** Runs in the page. */
function snapshotInStore(): unknown {
  const root: (Element & { __vue_app__?: import('vue').App }) | null = document.querySelector('#app');
  return root?.__vue_app__?.config.globalProperties.$pinia.state.value.table?.snapshot;
}

/** A staged game behind the real server, on loopback, for the built page in a browser. It has no cabin book. */
export class ServedGame extends StagedGame {
  origin = '';
  private stopServing = async () => {};
  private readonly pages = new Map<Page, Role>();

  static async start(staging: Staging): Promise<ServedGame> {
    const game = new ServedGame(staging);
    const { server, port } = await listen(0, '127.0.0.1');
    const { table, gate, ports } = game;
    game.origin = `http://127.0.0.1:${port}`;
    game.stopServing = serveRoutes(server, {
      table,
      gate,
      // Only the table's own time is held.
      clock: realClock(ports.log),
      log: ports.log,
      rendererDir: fromRoot('out/renderer'),
      book: { handle: () => Promise.reject(new Error('A staged game has no cabin book')) },
    });
    return game;
  }

  /** Opens the table in a page, and waits until it shows. A page takes its seat over from the scripted player. */
  async open(page: Page, role: Role): Promise<Page> {
    if (typeof role === 'number') {
      const { token } = this.players[role]!;
      await page.addInitScript((given) => sessionStorage.setItem('bondebridge.token.own', given), token!);
    }
    await page.goto(this.origin + (typeof role === 'number' ? '/' : PATHS[role]));
    this.pages.set(page, role);
    await this.shown();
    return page;
  }

  /** Plays on to a checkpoint, and waits until the pages show it. */
  async show(checkpoint: Checkpoint, round?: number): Promise<void> {
    await this.playTo(checkpoint, round);
    await this.shown();
  }

  /** Waits until every open page has what the table last sent it. */
  async shown(): Promise<void> {
    for (const [page, role] of this.pages) {
      if (page.isClosed()) continue;
      await expect(async () => {
        const seat = typeof role === 'number' ? role : null;
        const sent = this.table.connections
          .filter(({ snapshot }) => snapshot.you.player === seat)
          .map(({ snapshot }) => parseHostMessage(JSON.stringify(snapshot)));
        expect(sent).toContainEqual(await page.evaluate(snapshotInStore));
      }).toPass({ intervals: [20, 50, 100], timeout: 30_000 });
      await page.locator('main').first().waitFor();
    }
  }

  async stop(): Promise<void> {
    this.table.close();
    await this.stopServing();
  }
}
