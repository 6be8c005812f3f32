import { expect, type Locator, type Page } from '@playwright/test';
import type { Rules } from '../../shared/engine';
import type { TestHost } from '../../testing/host';

export const GO_ON = 'Write the result';
export const SCORE = 'Score the round';

/** Starts a score pad for these names, after any players who are seated already. */
export async function startPad(
  host: TestHost,
  names: readonly string[],
  rules: Partial<Rules> = {},
): Promise<void> {
  await host.configure({ mode: 'pad' });
  for (const name of names) await host.manager.send({ type: 'add-player', name });
  await host.startGame(rules);
}

/** Writes and scores the open round without a screen. The lists are by column. */
export async function writeRound(
  host: TestHost,
  bids: readonly number[],
  tricks: readonly number[],
): Promise<void> {
  const { manager } = host;
  const { index: round, trump } = manager.snapshot.pad!.round!;
  if (trump === 'drawn') await manager.send({ type: 'pad', action: { type: 'trump', round, trump: 'H' } });
  for (const [player, bid] of bids.entries()) {
    await manager.send({ type: 'pad', action: { type: 'bid', round, player, bid } });
    await manager.send({ type: 'pad', action: { type: 'tricks', round, player, tricks: tricks[player]! } });
  }
  await manager.send({ type: 'pad', action: { type: 'score', round } });
}

/** A person at the score pad, in English. Works in the topmost dialog if there is one. */
export class Scorer {
  constructor(readonly page: Page) {}

  get question(): Locator {
    return this.page.locator('.pad-question');
  }

  private get top(): Locator {
    return this.page.locator('main, dialog').last();
  }

  button(name: string | RegExp): Locator {
    return this.top.getByRole('button', { name, exact: true });
  }

  async press(...names: readonly (string | number | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(typeof name === 'number' ? String(name) : name).click();
  }

  /** Switches from marking who missed to writing each player's tricks. */
  async writeTricks(): Promise<void> {
    await this.page.getByRole('switch', { name: 'Just mark who missed' }).click();
  }

  async expectRound(round: number): Promise<void> {
    await expect(this.page.getByRole('heading', { level: 1 })).toContainText(`Round ${round}/`);
  }

  /** From the top row down. */
  async expectTotals(totals: readonly number[]): Promise<void> {
    await expect(this.top.locator('.pad-rows .total')).toHaveText(
      totals.map((total) => String(total).replace('-', '−')),
    );
  }
}

/** Takes a seat from a page that shows the join screen, in either language. */
export async function seatPhone(host: TestHost, page: Page, name: string): Promise<Scorer> {
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await host.manager.until(({ players }) => players.some((player) => player.name === name));
  return new Scorer(page);
}
