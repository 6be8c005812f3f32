import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { gamePath, gamesFolder } from '../../main/storage/game-files';
import { fromRoot } from '../../scripts/machine/paths';
import { recordIn } from '../../shared/record/test-kit';
import { writeRecord, type GameRecord } from '../../shared/record';

export const DEALT_FILE = fromRoot('fixtures/dealt-game.bondebridge');
export const PAD_FILE = fromRoot('fixtures/pad-game.bondebridge');
export const DEALT_GAME = recordIn(readFileSync(DEALT_FILE, 'utf8'));
export const PAD_GAME = recordIn(readFileSync(PAD_FILE, 'utf8'));

export function storeGames(dataDir: string, records: readonly GameRecord[]): void {
  mkdirSync(gamesFolder(dataDir), { recursive: true });
  for (const record of records) writeFileSync(gamePath(dataDir, record.header.id), writeRecord(record));
}

/** Opens a panel from the menu, in either language. */
export async function openPanel(page: Page, name: string | RegExp): Promise<Locator> {
  await page.getByRole('button', { name: /^(Menu|Meny)$/ }).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
  const panel = page.getByRole('dialog', { name });
  await expect(panel).toBeVisible();
  return panel;
}

export function openBook(page: Page): Promise<Locator> {
  return openPanel(page, /Cabin book|Hytteboka/);
}

export function rowOf(page: Page, { header }: GameRecord): Locator {
  return page.locator(`[data-game="${header.id}"]`);
}

/** A real drop, as the browser delivers one from the file manager. */
export async function dropFiles(page: Page, ...files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
  await session.detach();
}

export function pagesIn(pdf: Buffer): number {
  return pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)?.length ?? 0;
}
