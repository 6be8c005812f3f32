import type { BrowserWindow, BrowserWindowConstructorOptions } from 'electron';

/** A window manager may act a while after the window is there. */
const FOCUS_SETTLES_MS = 2000;

/**
 * Makes a window that fills its screen. macOS's own full screen takes the keyboard and may black out the laptop,
 * so there it is the simple kind. That must not be reached through `fullscreen` or `setFullScreen`: Electron then
 * waits for the end of a transition that never began, and puts off closing the window, and so quitting, for good.
 */
export function openFullScreen(
  open: (frame: BrowserWindowConstructorOptions) => BrowserWindow,
  platform = process.platform,
): BrowserWindow {
  if (platform !== 'darwin') return open({ fullscreen: true });
  const window = open({ fullscreenable: false });
  window.setSimpleFullScreen(true);
  window.on('close', () => window.setSimpleFullScreen(false));
  return window;
}

/** On macOS, only leaving the simple full screen brings the Dock and the menu bar back. */
export function destroyWindow(window: BrowserWindow, platform = process.platform): void {
  if (platform === 'darwin') window.setSimpleFullScreen(false);
  window.destroy();
}

/** Some window managers focus a new window despite `showInactive`. A later click on it is left alone. */
export function showWithoutFocus(window: BrowserWindow, main: BrowserWindow): void {
  let isNew = true;
  window.webContents.once('did-stop-loading', () => setTimeout(() => (isNew = false), FOCUS_SETTLES_MS));
  window.on('focus', () => isNew && !main.isDestroyed() && main.focus());
  window.showInactive();
}
