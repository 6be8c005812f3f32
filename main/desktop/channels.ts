import type { DesktopCalls } from '../../shared/protocol/bridge';

export const CALL_CHANNEL = 'bondebridge:call';
export const EVENT_CHANNEL = 'bondebridge:event';
/** True while the page is printing, and false when it is done. */
export const PRINTING_CHANNEL = 'bondebridge:printing';
/** Starts the argument that hands a window the system's locale, which it needs before it first draws. */
export const LOCALE_ARGUMENT = '--bondebridge-locale=';

/** For each call, whether the table display's window may make it too. */
export const CALLS: Readonly<Record<keyof DesktopCalls, 'any-window' | 'main-window'>> = {
  state: 'any-window',
  showDisplay: 'any-window',
  swapScreens: 'any-window',
  closeDisplay: 'any-window',
  book: 'any-window',
  saveFile: 'any-window',
  savePdf: 'any-window',
  savedGames: 'main-window',
  host: 'main-window',
  stopHosting: 'main-window',
  browse: 'main-window',
  lookUp: 'main-window',
  report: 'main-window',
  setLanguage: 'main-window',
  chooseFiles: 'main-window',
  takeOpenedFiles: 'main-window',
  openInBrowser: 'main-window',
  openLog: 'main-window',
};
