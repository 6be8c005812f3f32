import { expect, type Page } from '@playwright/test';
import type { DesktopBridge, TableTarget } from '../../shared/protocol/bridge';

function targetOf(page: Page): Promise<TableTarget | null> {
  return page.evaluate(async () => {
    const { bondebridge } = window as unknown as { bondebridge: DesktopBridge };
    return (await bondebridge.state()).target;
  });
}

/** Presses a button of the app's home screen that opens a table, and tells how to manage that table. */
export async function hostFromHome(page: Page, button = /Host a table/): Promise<TableTarget> {
  await page.getByRole('button', { name: button }).click({ timeout: 60_000 });
  await expect(page.locator('main.home')).toBeHidden({ timeout: 60_000 });
  const target = await targetOf(page);
  if (!target) throw new Error('The app opened no table');
  return target;
}
