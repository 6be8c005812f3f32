import { nextTick, watch } from 'vue';
import type { Request, Snapshot } from '../../shared/protocol';
import type { TableTarget } from '../../shared/protocol/bridge';
import { isDisplayWindow, theDesktop } from '../connection/bridge';
import { i18n } from '../i18n';
import { usePanelsStore } from '../stores/panels';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore } from '../stores/table';
import { useToastsStore } from '../stores/toasts';
import { useDesktopStore } from './desktop-store';
import { forgetSheet, type LastSheet } from './last-sheet';
import { soloRequests, useSoloStore } from './solo-choice';

/** False if the connection was given up first. */
function connected(): Promise<boolean> {
  const table = useTableStore();
  return new Promise((resolve) => {
    const stop = watch(
      () => table.status,
      (status) => {
        if (status === 'connecting') return;
        stop();
        resolve(status === 'connected');
      },
      // Runs even if the component that asked has left the screen by then.
      { flush: 'sync' },
    );
  });
}

/** Hosts a table and sends it these requests in order. A table that refuses one is closed again. */
async function openTable(
  resume: boolean,
  requestsFor: (empty: Snapshot) => readonly Request[] = () => [],
): Promise<boolean> {
  const [store, table] = [useDesktopStore(), useTableStore()];
  if (store.isOpening) return false;
  store.isOpening = true;
  try {
    const outcome = await theDesktop().host({ resume });
    if ('failure' in outcome) {
      const { failure, reason } = outcome;
      useToastsStore().show(i18n.global.t(`desktop.cannotHost.${failure}`, { reason }), 'problem');
      return false;
    }
    table.connect(outcome.target);
    if (!(await connected()) || !table.snapshot) return false;
    for (const request of requestsFor(table.snapshot)) {
      if ((await table.request(request)).error === null) continue;
      if (await theDesktop().stopHosting()) table.disconnect();
      return false;
    }
    return true;
  } finally {
    store.isOpening = false;
  }
}

/** True once this window is at its own table, and has a snapshot of it. */
export function hostTable(): Promise<boolean> {
  return openTable(false);
}

export function continueGame(): Promise<boolean> {
  return openTable(true);
}

export function keepScore(): Promise<boolean> {
  return openTable(false, () => [{ type: 'configure', mode: 'pad' }]);
}

export function playAlone(): Promise<boolean> {
  const name = usePreferencesStore().name || i18n.global.t('desktop.soloName');
  const face = usePreferencesStore().face ?? undefined;
  return openTable(false, ({ table }) => [
    { type: 'join', name, face },
    ...soloRequests(table.rules, useSoloStore()),
  ]);
}

/** Someone already seated under a name on the sheet keeps that seat in the new game. */
export async function carryOver({ me, request }: LastSheet): Promise<void> {
  const sitDown: Request[] = me === null ? [] : [{ type: 'join', name: me }];
  if (!(await openTable(false, () => [...sitDown, request]))) return;
  forgetSheet();
  // The others must find the new table. A new game first closes whichever panel is open.
  await nextTick();
  usePanelsStore().open('qr');
}

/** Back to the home screen. A hosted table closes, after a question if it is in use. */
export async function leaveTable(): Promise<void> {
  if (isDisplayWindow) return theDesktop().closeDisplay();
  if (!(await theDesktop().stopHosting())) return;
  usePanelsStore().close();
  useTableStore().disconnect();
}

/** Holding the secret is not enough: a laptop can also manage a table that runs on another machine. */
export function isOwnTable(target: TableTarget | null): boolean {
  return target?.secret !== undefined && new URL(target.origin).hostname === '127.0.0.1';
}
