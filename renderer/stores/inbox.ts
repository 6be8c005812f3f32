import { useEventListener } from '@vueuse/core';
import { shallowRef } from 'vue';
import { MAX_FILE_BYTES } from '../../shared/protocol';
import { usePanelsStore } from './panels';

export interface ArrivedFile {
  readonly name: string;
  /** Null when the file could not be read. */
  readonly bytes: Uint8Array | null;
}

/** Files that wait for the book to import them. */
export const inbox = shallowRef<readonly ArrivedFile[]>([]);

export function openBookWith(files: readonly ArrivedFile[]): void {
  if (files.length === 0) return;
  inbox.value = [...inbox.value, ...files];
  usePanelsStore().open('book');
}

async function readStart(file: File): Promise<ArrivedFile> {
  try {
    // One byte past the limit shows that a file is too large, without reading a whole film.
    return { name: file.name, bytes: new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()) };
  } catch {
    return { name: file.name, bytes: null };
  }
}

export async function openBookWithChosen(files: FileList | null | undefined): Promise<void> {
  openBookWith(await Promise.all(Array.from(files ?? [], readStart)));
}

/** Imports the files that are dropped anywhere on the window. With no book they are refused, lest they replace the page. */
export function acceptDroppedGames(hasBook: () => boolean): void {
  function takeFiles(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (!hasBook()) event.dataTransfer.dropEffect = 'none';
    else if (event.type === 'drop') void openBookWithChosen(event.dataTransfer.files);
  }
  // useDropZone would also refuse text that is dragged into a field.
  useEventListener(['dragenter', 'dragover', 'drop'], takeFiles);
}
