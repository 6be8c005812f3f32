import { join } from 'node:path';
import * as z from 'zod/mini';
import { NO_NOTES, type Notes } from '../../shared/book/notes';
import type { DiskProblem, FileProblem } from '../../shared/protocol';
import { textSchema } from '../../shared/protocol/values';
import { replaceFile, tryWrite } from '../storage/disk';
import { readVersionedFile } from '../storage/versioned-file';

const NOTES_FILE = 'book.json';
const NOTES_VERSION = 2;

const notesSchema = z.object({
  version: z.literal([1, NOTES_VERSION]),
  titles: z.record(z.string(), textSchema),
  merges: z.array(z.object({ from: textSchema, into: textSchema })),
  gameNotes: z._default(z.record(z.string(), textSchema), {}),
  placed: z._default(z.record(z.string(), z.nullable(textSchema)), {}),
  current: z._default(z.nullable(z.object({ name: textSchema, since: z.iso.datetime() })), null),
  onPaper: z._default(z.array(z.object({ year: z.int(), name: textSchema })), []),
});

/** With a `problem` the notes are empty, and must not be saved over the file. */
export function readNotes(dataDir: string): { notes: Notes; problem: FileProblem | null } {
  const { data, problem } = readVersionedFile(join(dataDir, NOTES_FILE), NOTES_VERSION, notesSchema);
  if (!data) return { notes: NO_NOTES, problem: problem && { file: NOTES_FILE, ...problem } };
  const notes = {
    titles: new Map(Object.entries(data.titles)),
    merges: data.merges,
    gameNotes: new Map(Object.entries(data.gameNotes)),
    placed: new Map(Object.entries(data.placed)),
    current: data.current,
    onPaper: data.onPaper,
  };
  return { notes, problem: null };
}

export function saveNotes(dataDir: string, notes: Notes): DiskProblem | null {
  const saved = {
    version: NOTES_VERSION,
    ...notes,
    titles: Object.fromEntries(notes.titles),
    gameNotes: Object.fromEntries(notes.gameNotes),
    placed: Object.fromEntries(notes.placed),
  };
  return tryWrite(() => replaceFile(join(dataDir, NOTES_FILE), `${JSON.stringify(saved, null, 2)}\n`));
}
