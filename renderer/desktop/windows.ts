import { watch, watchEffect } from 'vue';
import type { MenuCommand } from '../../shared/protocol/bridge';
import { theDesktop } from '../connection/bridge';
import { openBookWith } from '../stores/inbox';
import { usePanelsStore } from '../stores/panels';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore } from '../stores/table';
import { useDesktopStore } from './desktop-store';
import { hostTable, isOwnTable, keepScore, leaveTable, playAlone } from './host-table';
import { lastSheet, rememberSheet } from './last-sheet';

function runMenuCommand(command: MenuCommand): void {
  const panels = usePanelsStore();
  switch (command) {
    case 'host':
    case 'pad':
    case 'solo':
      panels.close();
      return void { host: hostTable, pad: keepScore, solo: playAlone }[command]();
    case 'leave':
      return void leaveTable();
    case 'menu':
    case 'sheet':
    case 'qr':
    case 'book':
    case 'rules':
      return panels.current === command ? panels.close() : panels.open(command);
  }
}

async function takeOpenedFiles(): Promise<void> {
  openBookWith(await theDesktop().takeOpenedFiles());
}

/** Ties the main window's page to the main process, for as long as the page lives. */
export function useMainWindow(): void {
  const desktop = theDesktop();
  const [table, preferences, store] = [useTableStore(), usePreferencesStore(), useDesktopStore()];

  function report(): void {
    const playing = table.status === 'connected' && table.snapshot?.table.stage === 'playing';
    void desktop.report({ target: table.target, playing });
  }

  // A window that was restarted goes back to its table.
  watch(
    () => store.state?.target,
    (target) => target && !table.target && table.connect(target),
    { once: true },
  );

  // Each report also makes the main process flush the page's storage, with the token and the last sheet.
  watch(
    [
      () => table.target,
      () => table.status,
      () => table.snapshot?.table.stage,
      () => table.me?.id,
      lastSheet,
    ],
    report,
  );
  watch(
    () => table.snapshot,
    (snapshot) => snapshot && !isOwnTable(table.target) && rememberSheet(snapshot),
  );
  watchEffect(() => void desktop.setLanguage(preferences.language));

  desktop.on('command', runMenuCommand);
  desktop.on('files-opened', () => void takeOpenedFiles());
  void takeOpenedFiles();
}

/** The table display's window shows whichever table the main window is at. */
export function useDisplayWindow(): void {
  const [table, store] = [useTableStore(), useDesktopStore()];
  watch(
    () => store.state?.target,
    (target) => {
      const isThere = target?.origin === table.target?.origin && table.status === 'connected';
      if (target && !isThere) table.connect(target);
    },
    { immediate: true },
  );
}
