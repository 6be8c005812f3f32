import { join } from 'node:path';
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { APP_ORIGIN } from '../../shared/protocol/bridge';
import type { Log } from '../log';

export interface PageOptions {
  /** The folder of the build. */
  readonly outDir: string;
  readonly log: Log;
  /** The page has crashed several times in a row, so going straight back would not help. */
  readonly onCrashLoop?: () => void;
}

const FELT = '#123c32';
const CRASH_LOOP = { crashes: 3, withinMs: 30_000, pauseMs: 2000 };
const HUNG_AFTER_MS = 10_000;

function restartOnCrash(window: BrowserWindow, url: string, { log, onCrashLoop }: PageOptions): void {
  let crashTimes: number[] = [];
  let hungTimer: NodeJS.Timeout | undefined;

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    clearTimeout(hungTimer);
    log(`A window stopped (${reason}), and is restarted`);
    const now = performance.now();
    crashTimes = [...crashTimes.filter((time) => now - time < CRASH_LOOP.withinMs), now];
    const isLoop = crashTimes.length >= CRASH_LOOP.crashes;
    if (isLoop) onCrashLoop?.();
    // Loading from inside this event can take the main process down too.
    setTimeout(() => load(window, url, log), isLoop ? CRASH_LOOP.pauseMs : 0);
  });
  window.on('unresponsive', () => {
    clearTimeout(hungTimer);
    hungTimer = setTimeout(() => window.webContents.forcefullyCrashRenderer(), HUNG_AFTER_MS);
  });
  window.on('responsive', () => clearTimeout(hungTimer));
  window.on('closed', () => clearTimeout(hungTimer));
}

function load(window: BrowserWindow, url: string, log: Log): void {
  if (window.isDestroyed()) return;
  window.loadURL(url).catch((error: unknown) => log(`A window could not load: ${String(error)}`));
}

/** A sandboxed window on one of the app's own pages. It restarts by itself after a crash. */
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
  return window;
}
