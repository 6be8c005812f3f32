import { app, screen, type BrowserWindow, type Display } from 'electron';
import type { DesktopState } from '../../shared/protocol/bridge';
import { openPage, type PageOptions } from './page-window';
import { centredOn, fittedTo, type Area } from './placement';

export interface TableDisplay {
  window(): BrowserWindow | null;
  place(): DesktopState['display'];
  show(): void;
  close(): void;
}

const WINDOW_SIZE = { width: 1280, height: 720 };

/** macOS's own full screen takes the keyboard, and may black out the laptop's screen. */
const FULL_SCREEN = { fullscreen: true, simpleFullscreen: true };

/** Wayland lets no app choose where its windows go. */
function canPlaceWindows(): boolean {
  return (
    process.env.XDG_SESSION_TYPE !== 'wayland' || app.commandLine.getSwitchValue('ozone-platform') === 'x11'
  );
}

/** The window that shows the table: on the TV when there is one, and otherwise beside the main window. */
export function createTableDisplay(
  main: BrowserWindow,
  page: PageOptions,
  onChange: () => void,
): TableDisplay {
  let window: BrowserWindow | null = null;
  /** The id of the second screen that the window fills. */
  let filled: number | null = null;
  let wasUnplugged = false;

  const mainScreen = (): Display => screen.getDisplayMatching(main.getBounds());

  /** The app may have opened on the TV, and the hand must not stay there. */
  function bringMainToLaptop(): void {
    const laptop = screen.getAllDisplays().find(({ internal }) => internal);
    if (!laptop || laptop.id === mainScreen().id) return;
    main.setFullScreen(false);
    main.unmaximize();
    main.setBounds(fittedTo(laptop.workArea, main.getNormalBounds()));
  }

  function secondScreen(): Display | undefined {
    if (!canPlaceWindows()) return undefined;
    const others = screen.getAllDisplays().filter(({ id }) => id !== mainScreen().id);
    return others.find(({ internal }) => !internal) ?? others[0];
  }

  /** A new window for each move: one in full screen moves differently, or not at all, on each system. */
  function open(bounds: Area, screenId: number | null): void {
    const old = window;
    const frame = { ...bounds, show: false, autoHideMenuBar: true };
    const opened = openPage('/?display', screenId === null ? frame : { ...frame, ...FULL_SCREEN }, page);
    window = opened;
    filled = screenId;
    old?.destroy();
    opened.on('closed', () => {
      if (window !== opened) return;
      window = filled = null;
      wasUnplugged = false;
      if (!main.isDestroyed()) onChange();
    });
    // On the TV it leaves the keyboard with the hand.
    if (screenId === null) opened.show();
    else opened.showInactive();
    onChange();
  }

  function openBesideMain(): void {
    open(centredOn(mainScreen().workArea, WINDOW_SIZE), null);
  }

  function show(): void {
    wasUnplugged = false;
    if (canPlaceWindows()) bringMainToLaptop();
    const second = secondScreen();
    if (window && filled === (second?.id ?? null)) window.show();
    else if (second) open(second.bounds, second.id);
    else openBesideMain();
  }

  screen.on('display-removed', (_event, { id }) => {
    if (id === filled) {
      openBesideMain();
      wasUnplugged = true;
    }
    onChange();
  });
  screen.on('display-added', () => {
    // A loose cable, or a TV that was switched off for a moment.
    if (wasUnplugged) show();
    onChange();
  });

  return {
    window: () => window,
    place: () => (!window ? 'closed' : filled === null ? 'window' : 'second-screen'),
    show,
    close: () => window?.destroy(),
  };
}
