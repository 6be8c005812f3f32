import { createReadStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { app, dialog, shell, type BrowserWindow } from 'electron';
import type { OpenedFile, SaveOutcome } from '../../shared/protocol/bridge';
import { MAX_FILE_BYTES } from '../../shared/record';
import { describeError, type Log } from '../log';
import type { Translate } from '../texts';

/** The page only suggests a name. Where the file goes is the user's choice alone. */
export async function saveThroughDialog(
  window: BrowserWindow,
  name: string,
  content: () => Uint8Array | Promise<Uint8Array>,
  log: Log,
): Promise<SaveOutcome> {
  const fileName = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
  const extension = extname(fileName).slice(1);
  try {
    const bytes = await content();
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(app.getPath('documents'), fileName),
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return 'cancelled';
    await writeFile(filePath, bytes);
    return 'saved';
  } catch (error) {
    log(`Could not save a file: ${describeError(error)}`);
    return 'failed';
  }
}

export function savePageAsPdf(window: BrowserWindow, name: string, log: Log): Promise<SaveOutcome> {
  const layout = { pageSize: 'A4', preferCSSPageSize: true, printBackground: true } as const;
  return saveThroughDialog(window, name, () => window.webContents.printToPDF(layout), log);
}

export async function chooseSavedGames(window: BrowserWindow, t: Translate): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    filters: [{ name: t('native.savedGames'), extensions: ['bondebridge', 'jsonl', 'txt'] }],
    properties: ['openFile', 'multiSelections'],
  });
  return filePaths;
}

/** One byte past the limit is enough for the cabin book to call the file too large. */
export async function readSavedGame(path: string): Promise<OpenedFile> {
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch(() => null);
  // A copy, since a small Buffer would bring the rest of Node's pool along to the page.
  return { name: basename(path), bytes: bytes && new Uint8Array(bytes) };
}

/** Shows the file in the file manager where no program opens it. */
export async function showFile(path: string): Promise<void> {
  if ((await shell.openPath(path)) !== '') shell.showItemInFolder(path);
}

/** Other programs cannot read inside the packaged app, so they get a copy. */
export async function showBundledFile(path: string): Promise<void> {
  const copy = join(app.getPath('userData'), basename(path));
  await writeFile(copy, await readFile(path));
  await showFile(copy);
}
