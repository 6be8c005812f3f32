import { join } from 'node:path';
import { app, session } from 'electron';
import { isLanguage, languageFor } from '../../shared/locales/languages';
import type { DesktopState, FoundTable, Presence, SystemLocale } from '../../shared/protocol/bridge';
import type { Log } from '../log';
import { translator, type Translate } from '../texts';
import { serveApp } from './app-scheme';
import { guardClosing } from './closing';
import { followHandScreen } from './hand-screen';
import { createHosting } from './hosting';
import { answerCalls, sendToPage } from './ipc';
import { bringForward, openMainWindow } from './main-window';
import { createMenu, offerEditMenu } from './menu';
import { keepAwake } from './power';
import { restrictSession, openInBrowser } from './security';
import { createTableDisplay } from './table-display';

export interface DesktopOptions {
  readonly dataDir: string;
  /** The folder of the build. */
  readonly outDir: string;
  readonly log: Log;
  readonly logPath: string;
}

export interface Desktop {
  /** Brings the main window forward, and has it open these saved games. */
  show(files: readonly string[]): void;
}

const AT_HOME: Presence = { target: null, playing: false };
/** Lets the page's last writes reach the main process first. */
const FLUSH_AFTER_MS = 100;

const loadFiles = (): Promise<typeof import('./files')> => import('./files');

/** Returns a switch for the search for tables. It runs only while the list is on screen, and is loaded on first use. */
function createBrowsing(log: Log, onTables: (tables: FoundTable[]) => void): (on: boolean) => Promise<void> {
  let stop: (() => Promise<void>) | null = null;
  return async (on) => {
    const { browse } = await import('../discovery/browse');
    // Starting over gives a restarted page the whole list.
    void stop?.();
    stop = on ? browse(log, onTables) : null;
  };
}

/** `app.getLocale()` gives English on a Nynorsk or Danish system, since those of Chromium's texts are not packaged. */
function systemLocale(): SystemLocale {
  const languages = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  return { languages: languages.filter(Boolean), formats: app.getSystemLocale() };
}

/** Opens the main window, and joins it to the table, the display, the menus and the network. */
export function startDesktop({ dataDir, outDir, log, logPath }: DesktopOptions): Desktop {
  const rendererDir = join(outDir, 'renderer');
  const openedPaths: string[] = [];
  let presence = AT_HOME;
  const locale = systemLocale();
  let translate = translator(languageFor(locale.languages));
  const t: Translate = (key, values) => translate(key, values);
  let lastSent = '';

  restrictSession();
  serveApp(rendererDir);
  // A guest's window goes home rather than back to a table that keeps crashing it.
  const main = openMainWindow({
    outDir,
    locale,
    log,
    onCrashLoop: () => hosting.current() || report(AT_HOME),
  });
  const hand = followHandScreen(main, refresh);
  const display = createTableDisplay(main, hand, { outDir, locale, log }, refresh);
  const hosting = createHosting({ dataDir, rendererDir, log, onChange: refresh });
  const showMenu = createMenu({
    command: (command) => sendToPage(main, 'command', command),
    toggleDisplay: () => (display.window() ? display.close() : display.show()),
    chooseFiles: () => void chooseFiles(),
    openLog: () => void openLog(),
    openLicences: () =>
      void loadFiles().then((files) => files.showBundledFile(join(rendererDir, 'licences.txt'))),
  });

  function mainState(): DesktopState {
    const own = hosting.target();
    const role = presence.target?.origin === own?.origin ? presence.target?.role : undefined;
    return {
      target: own ? { ...own, role: role ?? own.role } : presence.target,
      hosting: own?.origin ?? null,
      ...hand.state(),
      display: display.place(),
    };
  }

  /** The display gets in as the public does, without the secret. */
  function displayState(): DesktopState {
    const { target } = presence;
    return {
      ...mainState(),
      target: target && { origin: target.origin, role: 'display', code: target.code },
    };
  }

  function refresh(): void {
    if (main.isDestroyed()) return;
    keepAwake(hosting.current() !== null || display.window() !== null || presence.playing);
    showMenu({ t, isAtTable: presence.target !== null, isDisplayOpen: display.window() !== null });
    const states = [mainState(), displayState()] as const;
    if (JSON.stringify(states) === lastSent) return;
    lastSent = JSON.stringify(states);
    sendToPage(main, 'state', states[0]);
    sendToPage(display.window(), 'state', states[1]);
  }

  function report(now: Presence): void {
    presence = now;
    if (!now.target) display.close();
    refresh();
    // Chromium writes lazily, and a kill would lose the seat's token or the last sheet.
    setTimeout(() => session.defaultSession.flushStorageData(), FLUSH_AFTER_MS);
  }

  function openFiles(paths: readonly string[]): void {
    openedPaths.push(...paths);
    sendToPage(main, 'files-opened', null);
  }

  async function chooseFiles(): Promise<void> {
    openFiles(await (await loadFiles()).chooseSavedGames(main, t));
  }

  async function openLog(): Promise<void> {
    await (await loadFiles()).showFile(logPath);
  }

  answerCalls(
    {
      state: (_nothing, caller) => (caller === main ? mainState() : displayState()),
      savedGames: async () => (await import('../storage/saved-table')).unfinishedGame(dataDir),
      host: ({ resume }) => hosting.start(resume === true),
      stopHosting: guardClosing(main, hosting, t),
      browse: createBrowsing(log, (tables) => sendToPage(main, 'tables', tables)),
      lookUp: async (typed) => (await import('../discovery/look-up')).lookUp(typed),
      report,
      setLanguage(language) {
        if (isLanguage(language)) translate = translator(language);
        refresh();
      },
      showDisplay: display.show,
      swapScreens: display.swap,
      closeDisplay: display.close,
      book: hosting.book,
      saveFile: async ({ name, bytes }, caller) =>
        (await loadFiles()).saveThroughDialog(caller, name, () => bytes, log),
      savePdf: async ({ name }, caller) => (await loadFiles()).savePageAsPdf(caller, name, log),
      chooseFiles,
      takeOpenedFiles: () =>
        Promise.all(openedPaths.splice(0).map(async (path) => (await loadFiles()).readSavedGame(path))),
      openInBrowser,
      openLog,
    },
    main,
    display.window,
  );
  offerEditMenu(main, t);
  app.setAboutPanelOptions({
    applicationName: 'Bondebridge',
    applicationVersion: app.getVersion(),
    iconPath: join(rendererDir, 'icon.png'),
  });
  refresh();

  return {
    show(files) {
      openFiles(files);
      bringForward(main);
    },
  };
}
