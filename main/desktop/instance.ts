import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';

/** Chromium's files stay apart from the saved games. */
function profileFolder(dataDir: string): string {
  const folder = join(dataDir, 'desktop');
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    // Unable to write its lock, the app would take itself for a second instance and quit without a word.
    return mkdtempSync(join(tmpdir(), 'bondebridge-'));
  }
}

/**
 * False when another instance has this data folder. That one is then handed `files`, in the lock's
 * own data, since Chromium reorders the command line on the way.
 */
export function claimDataFolder(dataDir: string, files: readonly string[]): boolean {
  app.setPath('userData', profileFolder(dataDir));
  return app.requestSingleInstanceLock({ files });
}

/** Calls back when the user starts the app again, or opens a saved game from the file manager. */
export function onOpenedAgain(listener: (files: readonly string[]) => void): void {
  app.on('second-instance', (_event, _args, _workingDir, data) => {
    listener((data as { files?: string[] } | null)?.files ?? []);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    listener([path]);
  });
}
