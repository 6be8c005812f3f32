import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow } from 'electron';
import type { NamedFile, SaveOutcome } from '../../shared/protocol/bridge';
import { MAX_FILE_BYTES } from '../../shared/record';
import { describeError, type Log } from '../log';
import { EXPORT_EXTENSION } from './arguments';
import type { Words } from './words';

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

export async function chooseSavedGames(window: BrowserWindow, words: Words): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    filters: [{ name: words.savedGames, extensions: [EXPORT_EXTENSION, 'jsonl'] }],
    properties: ['openFile', 'multiSelections'],
  });
  return filePaths;
}

/** One byte past the limit is enough for the cabin book to call the file too large. */
async function readCapped(path: string): Promise<NamedFile> {
  const chunks: Buffer[] = await createReadStream(path, { end: MAX_FILE_BYTES }).toArray();
  return { name: basename(path), bytes: new Uint8Array(Buffer.concat(chunks)) };
}

/** Names the files that cannot be read, and returns the rest. */
export async function readSavedGames(
  window: BrowserWindow,
  paths: readonly string[],
  words: Words,
): Promise<NamedFile[]> {
  const files = await Promise.all(paths.map((path) => readCapped(path).catch(() => null)));
  const unreadable = paths.filter((_path, index) => !files[index]);
  if (unreadable.length > 0) {
    void dialog.showMessageBox(window, {
      type: 'error',
      message: words.cannotRead,
      detail: unreadable.join('\n'),
    });
  }
  return files.filter((file) => file !== null);
}

/** Shows it in the file manager where no program opens a `.log`. */
export async function showLog(path: string): Promise<void> {
  if ((await shell.openPath(path)) !== '') shell.showItemInFolder(path);
}
