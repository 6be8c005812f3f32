import type { Locator, Page } from '@playwright/test';
import type { TestHost } from '../../testing/host';

export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

/** The names at the table as the host has them, for `expect.poll`. */
export function namesAt(host: TestHost): () => string[] {
  return () => host.manager.snapshot.players.map(({ name }) => name);
}

/** Opens the menu and presses a button in it, then the same again where it asks "are you sure?". */
export async function chooseInMenu(page: Page, name: string, { confirm = false } = {}): Promise<void> {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), name).click();
  if (confirm) await button(page.getByRole('dialog', { name: /\?$/ }), name).click();
}
