import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen, type BrowserWindow } from 'electron';
import { openPage, type PageOptions } from './page-window';
import { centredOn, fittedTo, readPlacement, type Area, type Placement } from './placement';

const FIRST_SIZE = { width: 1180, height: 800 };
const SAVE_AFTER_MS = 500;

function lastPlacement(file: string): Placement {
  try {
    const saved = readPlacement(JSON.parse(readFileSync(file, 'utf8')));
    if (saved) return { ...saved, ...fittedTo(screen.getDisplayMatching(saved).workArea, saved) };
  } catch {
    // The first start, or a damaged file.
  }
  return { ...centredOn(screen.getPrimaryDisplay().workArea, FIRST_SIZE), maximized: false };
}

function rememberPlacement(window: BrowserWindow, file: string): void {
  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(timer);
    try {
      writeFileSync(file, JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }));
    } catch {
      // A forgotten size is not worth a message.
    }
  }
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}

/** Opens where it was last time, as far as today's screens allow. */
export function openMainWindow(page: PageOptions): BrowserWindow {
  const file = join(app.getPath('userData'), 'window.json');
  const { maximized, ...bounds } = lastPlacement(file);
  const window = openPage('/', bounds, page);
  if (maximized) window.maximize();
  rememberPlacement(window, file);
  return window;
}

/** A window that fills its screen must first let go of it, which takes a while on some systems. */
export function moveTo(window: BrowserWindow, workArea: Area, onMoved: () => void): void {
  function moveAndFill(): void {
    window.setBounds(fittedTo(workArea, window.getBounds()));
    window.maximize();
    onMoved();
  }
  if (window.isFullScreen()) {
    window.once('leave-full-screen', () => setImmediate(moveTo, window, workArea, onMoved));
    window.setFullScreen(false);
  } else if (window.isMaximized()) {
    window.once('unmaximize', () => setImmediate(moveAndFill)).unmaximize();
  } else {
    window.setBounds(fittedTo(workArea, window.getBounds()));
    onMoved();
  }
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}
