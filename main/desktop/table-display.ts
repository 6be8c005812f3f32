import type { BrowserWindow, BrowserWindowConstructorOptions } from 'electron';
import type { DesktopState } from '../../shared/protocol/bridge';
import { onScreensChanged, type HandScreen } from './hand-screen';
import { openPage, type PageOptions } from './page-window';
import { centredOn } from './placement';
import type { Screen } from './screens';
import { destroyWindow, openFullScreen, showWithoutFocus } from './tv-window';

export interface TableDisplay {
  window(): BrowserWindow | null;
  place(): DesktopState['display'];
  show(): void;
  /** The table and the main window change screens. */
  swap(): void;
  close(): void;
}

const WINDOW_SIZE = { width: 1280, height: 720 };
/** One change of the screens comes as several events, and the system moves windows meanwhile. */
const SCREENS_SETTLE_MS = 400;

const placeOf = (tv: Screen | undefined): string => JSON.stringify([tv?.id, tv?.bounds]);

/** The window that shows the table: on the TV when there is one, and otherwise beside the main window. */
export function createTableDisplay(
  main: BrowserWindow,
  hand: HandScreen,
  page: PageOptions,
  onChange: () => void,
): TableDisplay {
  let window: BrowserWindow | null = null;
  /** The second screen that the window fills. */
  let filled: Screen | undefined;
  /** Outlasts a loose cable, or a TV that is switched off or mirrored for a while. */
  let belongsOnTv = false;
  let settling: NodeJS.Timeout | undefined;

  /** A new window for each move: one in full screen moves differently, or not at all, on each system. */
  function reopen(tv: Screen | undefined): BrowserWindow {
    const old = window;
    window = null;
    if (old) destroyWindow(old);
    const bounds = tv?.bounds ?? centredOn(hand.current()?.workArea ?? main.getBounds(), WINDOW_SIZE);
    const open = (frame: BrowserWindowConstructorOptions = {}): BrowserWindow =>
      openPage('/?display', { ...bounds, show: false, autoHideMenuBar: true, ...frame }, page);
    const opened = tv ? openFullScreen(open) : open();
    window = opened;
    filled = tv;
    opened.on('closed', () => {
      if (window !== opened) return;
      window = null;
      filled = undefined;
      belongsOnTv = false;
      onChange();
    });
    onChange();
    return opened;
  }

  function show(): void {
    const tv = hand.moveOffTv();
    belongsOnTv = tv !== undefined;
    const isInPlace = placeOf(filled) === placeOf(tv);
    if (!tv) (window && isInPlace ? window : reopen(tv)).show();
    else if (window && isInPlace) window.moveTop();
    else showWithoutFocus(reopen(tv), main);
  }

  function followScreens(): void {
    if (!belongsOnTv || main.isDestroyed()) return;
    const tv = hand.moveOffTv();
    if (placeOf(filled) === placeOf(tv)) return;
    showWithoutFocus(reopen(tv), main);
    if (!tv) main.moveTop();
  }

  onScreensChanged(() => {
    onChange();
    clearTimeout(settling);
    settling = setTimeout(followScreens, SCREENS_SETTLE_MS);
  });

  return {
    window: () => window,
    place: () => (!window ? 'closed' : filled ? 'second-screen' : 'window'),
    show,
    swap() {
      if (!filled) return;
      hand.swap(filled);
      show();
    },
    close: () => void (window && destroyWindow(window)),
  };
}
