import { join } from 'node:path';
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { APP_ORIGIN, type SystemLocale } from '../../shared/protocol/bridge';
import type { Log } from '../log';
import { LOCALE_ARGUMENT, PRINTING_CHANNEL } from './channels';
import { watchForHang } from './watchdog';

export interface PageOptions {
  /** The folder of the build. */
  readonly outDir: string;
  readonly locale: SystemLocale;
  readonly log: Log;
  /** The page has crashed several times in a row, so going straight back would not help. */
  readonly onCrashLoop?: () => void;
}

const FELT = '#123c32';
const CRASH_LOOP = { crashes: 3, withinMs: 30_000, pauseMs: 2000 };

function restartOnCrash(window: BrowserWindow, url: string, { log, onCrashLoop }: PageOptions): void {
  let crashTimes: number[] = [];

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    log(`A window stopped (${reason}), and is restarted`);
    const now = performance.now();
    crashTimes = [...crashTimes.filter((time) => now - time < CRASH_LOOP.withinMs), now];
    const isLoop = crashTimes.length >= CRASH_LOOP.crashes;
    if (isLoop) onCrashLoop?.();
    // Loading from inside this event can take the main process down too.
    setTimeout(() => load(window, url, log), isLoop ? CRASH_LOOP.pauseMs : 0);
  });
}

function endWhenHung(window: BrowserWindow, log: Log): void {
  const { webContents } = window;
  // A page stands still for as long as the system's print dialog is open.
  let isPrinting = false;
  webContents.ipc.on(PRINTING_CHANNEL, (_event, now) => (isPrinting = now === true));
  webContents.on('did-start-loading', () => (isPrinting = false));

  const stop = watchForHang(
    // Unlike the same call on `webContents`, this does not wait for the page to load.
    async () => isPrinting || webContents.mainFrame.executeJavaScript('0'),
    () => {
      const pid = webContents.getOSProcessId();
      // With no process the id is 0, which would mean the whole app.
      if (pid <= 0) return;
      log('A window does not answer, and is ended');
      // On Linux, `forcefullyCrashRenderer` asks the process to end itself, and a stuck one does not.
      process.kill(pid, 'SIGKILL');
    },
  );
  window.on('closed', stop);
}

function load(window: BrowserWindow, url: string, log: Log): void {
  if (window.isDestroyed()) return;
  window.loadURL(url).catch((error: unknown) => log(`A window could not load: ${String(error)}`));
}

/** A sandboxed window on one of the app's own pages. It restarts by itself after a crash or a hang. */
export function openPage(
  path: string,
  frame: BrowserWindowConstructorOptions,
  page: PageOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Bondebridge',
    // Windows and macOS take the icon from the program's own file.
    ...(process.platform === 'linux' && { icon: join(page.outDir, 'renderer', 'icon.png') }),
    backgroundColor: FELT,
    minWidth: 400,
    minHeight: 400,
    ...frame,
    webPreferences: {
      preload: join(page.outDir, 'preload', 'index.cjs'),
      additionalArguments: [LOCALE_ARGUMENT + encodeURIComponent(JSON.stringify(page.locale))],
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // A throttled window would miss its heartbeats, and its player be shown as away.
      backgroundThrottling: false,
    },
  });
  load(window, APP_ORIGIN + path, page.log);
  restartOnCrash(window, APP_ORIGIN + path, page);
  endWhenHung(window, page.log);
  return window;
}
