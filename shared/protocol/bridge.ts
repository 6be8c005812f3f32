import type { Language } from '../locales/languages';
import type { Info } from './messages';
import type { FileProblem, ManageInfo } from './snapshot';

/** The app's own pages come from here, and send it as their Origin. */
export const APP_ORIGIN = 'app://bondebridge';

export type Platform = ManageInfo['platform'];

/** What a window needs to connect to a table. */
export interface TableTarget {
  readonly origin: string;
  readonly role: 'player' | 'display';
  readonly secret?: string;
  readonly code?: string;
}

export interface Presence {
  /** The table that the main window is at. */
  readonly target: TableTarget | null;
  /** A game in progress keeps the screen awake. */
  readonly playing: boolean;
}

export interface DesktopState {
  /** Where this window belongs: the way back after a crash, and a display window's way in. */
  readonly target: TableTarget | null;
  /** The origin of the table that this app hosts. */
  readonly hosting: string | null;
  /** Mirrored screens count as one. */
  readonly screens: number;
  /** Who may see the main window. Windows and macOS report a mirror as the only screen. */
  readonly exposure: 'private' | 'only-screen' | 'mirrored' | 'maybe-tv';
  /** Changes whenever the screens do, or the main window goes to another. */
  readonly arrangement: string;
  readonly display: 'closed' | 'window' | 'second-screen';
}

export interface FoundTable {
  readonly origin: string;
  readonly info: Info;
}

export type AddressProblem = 'empty' | 'malformed' | 'unknown-name' | 'refused' | 'no-answer' | 'not-a-table';

/** A pasted address may also carry a private table's code, or the secret that manages it. */
export type LookUp =
  | { readonly table: FoundTable; readonly code?: string; readonly secret?: string }
  | { readonly problem: AddressProblem };

export interface UnfinishedOffer {
  readonly players: readonly string[];
  readonly roundsDone: number;
  readonly rounds: number;
}

export interface SavedGames {
  readonly game: UnfinishedOffer | null;
  readonly problems: readonly FileProblem[];
}

export type HostOutcome =
  { readonly target: TableTarget } | { readonly failure: 'folder-in-use' | 'other'; readonly reason: string };

export type SaveOutcome = 'saved' | 'cancelled' | 'failed';

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface OpenedFile {
  readonly name: string;
  /** Null when the file could not be read. */
  readonly bytes: Uint8Array | null;
}

export type MenuCommand = 'host' | 'pad' | 'solo' | 'leave' | 'menu' | 'sheet' | 'qr' | 'book' | 'rules';

/** What a page may ask of the main process. */
export interface DesktopCalls {
  state(): Promise<DesktopState>;
  savedGames(): Promise<SavedGames>;
  host(options: { readonly resume: boolean }): Promise<HostOutcome>;
  /** Asks first if the table is in use. False when the user chose to keep it open. */
  stopHosting(): Promise<boolean>;
  /** While on, `tables` events tell which tables are nearby. */
  browse(on: boolean): Promise<void>;
  lookUp(typedAddress: string): Promise<LookUp>;
  report(presence: Presence): Promise<void>;
  setLanguage(language: Language): Promise<void>;
  /** In full screen on a second screen if there is one, and otherwise as a window. */
  showDisplay(): Promise<void>;
  /** The main window and the table display change screens. */
  swapScreens(): Promise<void>;
  closeDisplay(): Promise<void>;
  /** A request to the cabin book, whether or not a table is hosted. */
  book(request: unknown): Promise<unknown>;
  /** Asks where to save, and suggests `name`. */
  saveFile(file: NamedFile): Promise<SaveOutcome>;
  /** Saves this window as its print styles lay it out. */
  savePdf(file: { readonly name: string }): Promise<SaveOutcome>;
  /** Shows the dialog for opening saved games. */
  chooseFiles(): Promise<void>;
  /** Hands over, once, the files opened from the menu, the file manager or the command line. */
  takeOpenedFiles(): Promise<OpenedFile[]>;
  /** Opens a host's own page in the system's browser. Only `http://` addresses are opened. */
  openInBrowser(url: string): Promise<void>;
  openLog(): Promise<void>;
}

export interface DesktopEvents {
  readonly state: DesktopState;
  readonly tables: readonly FoundTable[];
  readonly command: MenuCommand;
  /** There are files for `takeOpenedFiles`. */
  readonly 'files-opened': null;
}

/** The user's own settings. A page's `navigator` knows only the few languages that are packaged with the app. */
export interface SystemLocale {
  /** The most wanted first. */
  readonly languages: readonly string[];
  /** The locale that the system formats numbers by, such as `en-NO`. */
  readonly formats: string;
}

/** `window.bondebridge`, which exists only in the desktop app. */
export interface DesktopBridge extends DesktopCalls {
  readonly platform: Platform;
  readonly locale: SystemLocale;
  /** Returns the way to stop listening. */
  on<Name extends keyof DesktopEvents>(
    name: Name,
    listener: (event: DesktopEvents[Name]) => void,
  ): () => void;
}
