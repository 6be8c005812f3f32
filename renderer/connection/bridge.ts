import type { DesktopBridge } from '../../shared/protocol/bridge';

declare global {
  interface Window {
    readonly bondebridge?: DesktopBridge;
  }
}

/** Null in a browser. */
export const desktop: DesktopBridge | null = globalThis.window?.bondebridge ?? null;

/** The desktop app's second window, which shows the table and nothing else. */
export const isDisplayWindow = desktop !== null && location.search === '?display';

/** For code that runs only in the desktop app. */
export function theDesktop(): DesktopBridge {
  if (!desktop) throw new Error('This is not the desktop app');
  return desktop;
}
