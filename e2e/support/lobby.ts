import type { Locator, Page } from '@playwright/test';
import type { TestHost } from '../../testing/host';

export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

/** The names at the table as the host has them, for `expect.poll`. */
export function namesAt(host: TestHost): () => string[] {
  return () => host.manager.snapshot.players.map(({ name }) => name);
}

/** The menu's page for each button that is not on its first. */
const MENU_PAGES: Record<string, string> = {
  'Take a card back': 'This game',
  'Deal again': 'This game',
  'End the game': 'This game',
  'Put the game aside': 'This game',
  'Give up my seat': 'My seat',
};

/** Opens the menu and presses a button in it, then the same again where it asks "are you sure?". */
export async function chooseInMenu(page: Page, name: string, { confirm = false } = {}): Promise<void> {
  await button(page, 'Menu').click();
  for (const step of [MENU_PAGES[name] ?? [], name].flat())
    await button(page.getByRole('dialog'), step).click();
  if (confirm) await button(page.getByRole('dialog', { name: /\?$/ }), name).click();
}
