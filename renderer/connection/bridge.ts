import type { DesktopBridge, SystemLocale } from '../../shared/protocol/bridge';

declare global {
  interface Window {
    readonly bondebridge?: DesktopBridge;
  }
}

/** Null in a browser. */
export const desktop: DesktopBridge | null = globalThis.window?.bondebridge ?? null;

/** The desktop app's second window, which shows the table and nothing else. */
export const isDisplayWindow = desktop !== null && location.search === '?display';

/** A browser tells only its own languages, which usually follow the system's. */
export function systemLocale(): SystemLocale {
  return desktop?.locale ?? { languages: navigator.languages, formats: navigator.language };
}

/** For code that runs only in the desktop app. */
export function theDesktop(): DesktopBridge {
  if (!desktop) throw new Error('This is not the desktop app');
  return desktop;
}
