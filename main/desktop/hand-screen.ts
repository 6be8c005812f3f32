import { app, screen, type BrowserWindow } from 'electron';
import type { DesktopState } from '../../shared/protocol/bridge';
import { moveTo } from './main-window';
import { findLaptop, screensOf, screenUnder, screenWith, type Screen } from './screens';

/** Which screen the main window is on and belongs on, and who else may see it there. */
export interface HandScreen {
  state(): Pick<DesktopState, 'screens' | 'exposure' | 'arrangement'>;
  current(): Screen | undefined;
  /** Moves the main window to where it belongs, and gives the screen that is left for the table. */
  moveOffTv(): Screen | undefined;
  /** From now on it belongs on the table's screen, and the table on the one that it leaves. */
  swap(table: Screen): void;
}

/** Lets the page cover the hand before it arrives on a screen that others may see. */
const COVER_MS = 300;

/** Wayland lets no app know or choose where its windows are. */
function canPlaceWindows(): boolean {
  return (
    process.env.XDG_SESSION_TYPE !== 'wayland' || app.commandLine.getSwitchValue('ozone-platform') === 'x11'
  );
}

export function onScreensChanged(listener: () => void): void {
  screen.on('display-added', listener).on('display-removed', listener);
  screen.on('display-metrics-changed', listener);
}

export function followHandScreen(main: BrowserWindow, onChange: () => void): HandScreen {
  let alone: number | undefined;
  let chosen: { readonly hand: number; readonly table: number } | undefined;
  let headingFor: number | undefined;
  let wasMoved = false;
  let moveTimer: NodeJS.Timeout | undefined;

  function survey(): { screens: Screen[]; current?: Screen; laptop?: Screen; isGuess: boolean } {
    const screens = screensOf(screen.getAllDisplays());
    const found = findLaptop(screens, { alone, primary: screen.getPrimaryDisplay().id });
    const current = canPlaceWindows()
      ? (screenWith(screens, headingFor) ?? screenUnder(screens, main.getBounds()))
      : found.laptop;
    return { screens, current, ...found };
  }

  function noteLoneScreen(): void {
    const [first, second] = screen.getAllDisplays();
    if (!second) alone = first?.id;
  }

  function exposure(): DesktopState['exposure'] {
    const { screens, current, laptop, isGuess } = survey();
    if (current && current.outputs.length > 1) return 'mirrored';
    if (screens.length < 2) return 'only-screen';
    return current !== laptop || (isGuess && wasMoved) ? 'maybe-tv' : 'private';
  }

  function move(to: Screen): void {
    headingFor = to.id;
    wasMoved = true;
    onChange();
    clearTimeout(moveTimer);
    moveTimer = setTimeout(() => {
      if (main.isDestroyed()) return;
      moveTo(main, to.workArea, () => {
        if (headingFor === to.id) headingFor = undefined;
      });
    }, COVER_MS);
  }

  function otherThan(screens: readonly Screen[], taken: Screen, wanted?: Screen): Screen | undefined {
    if (wanted && wanted !== taken) return wanted;
    // They are in order of size, and a TV is large.
    return screens.filter((each) => each !== taken).at(-1);
  }

  noteLoneScreen();
  onScreensChanged(noteLoneScreen);
  main.on('move', onChange);

  return {
    state() {
      const { screens, current } = survey();
      const outputs = screens.flatMap((each) => each.outputs).map(({ id, bounds }) => [id, bounds]);
      const arrangement = JSON.stringify([current?.id, outputs]);
      return { screens: screens.length, exposure: exposure(), arrangement };
    },
    current: () => survey().current,
    moveOffTv() {
      const { screens, current, laptop } = survey();
      const hand = screenWith(screens, chosen?.hand) ?? laptop;
      if (!hand || !canPlaceWindows()) return undefined;
      if (hand !== current) move(hand);
      return otherThan(screens, hand, screenWith(screens, chosen?.table));
    },
    swap(table) {
      const { screens, current } = survey();
      const hand = current && otherThan(screens, current, screenWith(screens, table.id));
      if (hand) chosen = { hand: hand.id, table: current.id };
    },
  };
}
