import type { DesktopBridge } from '../../shared/protocol/bridge';

declare global {
  interface Window {
    readonly bondebridge?: DesktopBridge;
  }
}

/** Null in a browser. */
export const desktop: DesktopBridge | null = globalThis.window?.bondebridge ?? null;
