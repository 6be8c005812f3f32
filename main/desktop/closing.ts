import { app, dialog, powerMonitor, type BrowserWindow } from 'electron';
import { onStopSignal } from '../stop-signals';
import type { Translate } from '../texts';
import type { Hosting } from './hosting';

/**
 * Asks before a table in use is closed, whichever way the user goes about it. Returns a function that
 * closes the table alone, and gives false if they kept it open.
 */
export function guardClosing(main: BrowserWindow, hosting: Hosting, t: Translate): () => Promise<boolean> {
  let closing: Promise<boolean> | null = null;
  let isShuttingDown = false;

  async function askAndClose(): Promise<boolean> {
    const host = hosting.current();
    if (host?.isInUse()) {
      const { response } = await dialog.showMessageBox(main, {
        type: 'question',
        title: 'Bondebridge',
        message: t('native.closeQuestion'),
        detail: t(host.isPlaying() ? 'native.closeGameDetail' : 'native.closeLobbyDetail'),
        buttons: [t('native.keepOpen'), t('native.closeTable')],
        defaultId: 0,
        cancelId: 0,
        noLink: true,
      });
      if (response === 0) return false;
    }
    await hosting.stop();
    return true;
  }

  function closeTable(): Promise<boolean> {
    return (closing ??= askAndClose().finally(() => (closing = null)));
  }

  function closeTableFirst(event: { preventDefault(): void }): void {
    if (isShuttingDown || (!hosting.current() && !closing)) return;
    event.preventDefault();
    void closeTable().then((isClosed) => isClosed && app.quit());
  }

  app.on('before-quit', closeTableFirst);
  main.on('close', closeTableFirst);
  // Otherwise the table display's window would keep the app running.
  main.on('closed', () => app.quit());
  // When the system shuts down, nobody is there to answer a question.
  function closeUnasked(): void {
    isShuttingDown = true;
    void hosting.stop().finally(() => app.exit());
  }
  onStopSignal(closeUnasked);
  // Windows tells the window. macOS and Linux tell the power monitor, before they ask the app to quit.
  main.on('session-end', closeUnasked);
  powerMonitor.on('shutdown', closeUnasked);
  return closeTable;
}
