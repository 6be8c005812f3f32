import { expect, type Page } from '@playwright/test';
import type { TableTarget } from '../../shared/protocol/bridge';

/** Presses a button of the app's home screen that opens a table, and tells how to manage that table. */
export async function hostFromHome(page: Page, button = /Host a table/): Promise<TableTarget> {
  await page.getByRole('button', { name: button }).click({ timeout: 60_000 });
  await expect(page.locator('main.home')).toBeHidden({ timeout: 60_000 });
  const target = await page.evaluate(async () => (await window.bondebridge?.state())?.target);
  if (!target) throw new Error('The app opened no table');
  return target;
}
