import type { DesktopBridge } from '../../shared/protocol/bridge';

declare global {
  interface Window {
    readonly bondebridge?: DesktopBridge;
  }
}

/** Null in a browser. */
export const desktop: DesktopBridge | null = globalThis.window?.bondebridge ?? null;

/** For code that runs only in the desktop app. */
export function theDesktop(): DesktopBridge {
  if (!desktop) throw new Error('This is not the desktop app');
  return desktop;
}
