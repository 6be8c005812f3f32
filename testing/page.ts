import { screen, waitFor, within } from '@testing-library/dom';
import { PointerEventsCheckLevel, userEvent } from '@testing-library/user-event';
import { flushPromises, mount } from '@vue/test-utils';
import { createPinia, disposePinia } from 'pinia';
import { expect, onTestFinished, vi } from 'vitest';
import { Session } from '../main/server/session';
import App from '../renderer/App.vue';
import { openDialogs } from '../renderer/components/base/open-dialogs';
import { i18n, loadAllTexts, setLanguage } from '../renderer/i18n';
import { useTableStore } from '../renderer/stores/table';
import type { StagedGame } from './stage';
import { SECRET } from './table';

export { screen, waitFor, within };
// There are no styles that could turn a pointer away, and looking for them is slow.
export const user = userEvent.setup({ delay: null, pointerEventsCheck: PointerEventsCheckLevel.Never });

/** A screen is compiled when it is first shown. */
const FIRST_SHOWING = { timeout: 40_000 };

/** Stands in for the browser's WebSocket, and leads to the real session. */
function socketTo({ table, gate, clock, ports }: StagedGame) {
  return class {
    onopen?: () => void;
    onmessage?: (event: { data: string }) => void;
    onclose?: (event: { code?: number }) => void;
    private readonly session = new Session(
      { table, gate, clock, log: ports.log },
      {
        address: '10.77.0.3',
        isRemote: true,
        waitingBytes: () => 0,
        send: (data) => queueMicrotask(() => this.onmessage?.({ data })),
        hangUp: () => queueMicrotask(() => this.onclose?.({})),
      },
    );

    constructor() {
      queueMicrotask(() => this.onopen?.());
    }

    send = (text: string) => queueMicrotask(() => this.session.receive(text));
    close = () => this.session.end();
  };
}

/**
 * Mounts the whole page in happy-dom, in English, for the rest of the test, as a seat's number or in another role.
 * It has no layout, styles or motion, so what depends on those is tested in a browser.
 */
export async function openPage(game: StagedGame, role: number | 'host' | 'display' | 'stranger') {
  vi.stubGlobal('WebSocket', socketTo(game));
  vi.stubGlobal('fetch', async () => Response.json(game.table.info));
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  if (typeof role === 'number') sessionStorage.setItem('bondebridge.token.own', game.players[role]!.token!);
  document.documentElement.classList.add('reduced-motion');
  await setLanguage('en');
  await loadAllTexts();

  const pinia = createPinia();
  const page = mount(App, { attachTo: document.body, global: { plugins: [pinia, i18n] } });
  const table = useTableStore(pinia);
  onTestFinished(() => {
    table.disconnect();
    page.unmount();
    disposePinia(pinia);
  });
  table.connect({
    origin: location.origin,
    role: role === 'display' ? 'display' : 'player',
    secret: role === 'host' ? SECRET : undefined,
  });
  await waitFor(() => expect(table.snapshot).not.toBeNull(), FIRST_SHOWING);
  await shown();
}

/** Waits until the page shows what the table last sent, with whatever it had to load for that. */
export async function shown() {
  await flushPromises();
  await vi.dynamicImportSettled();
  await flushPromises();
}

/** The topmost dialog, or else the page. */
export function top() {
  return openDialogs.at(-1) ?? document.body;
}

/** Presses buttons in the topmost dialog, or else in the page, one after another. */
export async function press(...names: readonly (string | number | RegExp)[]) {
  for (const name of names) {
    await click(within(top()).getByRole('button', { name: typeof name === 'number' ? String(name) : name }));
  }
}

export async function click(control: Element) {
  await user.click(control);
  await shown();
}

/** Replaces what a field holds. */
export async function fill(label: string | RegExp, text: string) {
  await user.clear(within(top()).getByLabelText(label));
  await user.paste(text);
  await shown();
}

export async function select(label: string | RegExp, option: string) {
  const field = within(top()).getByLabelText(label);
  await user.selectOptions(field, within(field).getByRole('option', { name: option }));
  await shown();
}

/** The text of each element that matches, with its spaces tidied. */
export function textsIn(selector: string, scope: ParentNode = document) {
  return [...scope.querySelectorAll(selector)].map((each) => each.textContent.replace(/\s+/g, ' ').trim());
}
