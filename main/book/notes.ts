import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Merge } from '../../shared/analysis/spellings';
import type { DiskProblem, FileProblem } from '../../shared/protocol';
import { textSchema } from '../../shared/protocol/values';
import { replaceFile, tryWrite } from '../storage/disk';
import { readVersionedFile } from '../storage/versioned-file';

const NOTES_FILE = 'book.json';
const NOTES_VERSION = 1;

/** What the owner has written in the book. It is kept apart, so the book never edits a game that is being played. */
export interface Notes {
  /** By game id. A title here goes before the one in the game's file. */
  readonly titles: ReadonlyMap<string, string>;
  readonly merges: readonly Merge[];
}

const notesSchema = z.object({
  version: z.literal(NOTES_VERSION),
  titles: z.record(z.string(), textSchema),
  merges: z.array(z.object({ from: textSchema, into: textSchema })),
});

const NO_NOTES: Notes = { titles: new Map(), merges: [] };

/** With a `problem` the notes are empty, and must not be saved over the file. */
export function readNotes(dataDir: string): { notes: Notes; problem: FileProblem | null } {
  const { data, problem } = readVersionedFile(join(dataDir, NOTES_FILE), NOTES_VERSION, notesSchema);
  if (!data) return { notes: NO_NOTES, problem: problem && { file: NOTES_FILE, ...problem } };
  return { notes: { titles: new Map(Object.entries(data.titles)), merges: data.merges }, problem: null };
}

export function saveNotes(dataDir: string, { titles, merges }: Notes): DiskProblem | null {
  const saved = { version: NOTES_VERSION, titles: Object.fromEntries(titles), merges };
  return tryWrite(() => replaceFile(join(dataDir, NOTES_FILE), `${JSON.stringify(saved, null, 2)}\n`));
}
