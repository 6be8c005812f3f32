import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Merge } from '../../shared/analysis/spellings';
import { parseJson, type DiskProblem, type FileProblem } from '../../shared/protocol';
import { textSchema } from '../../shared/protocol/values';
import { decodeGameFile } from '../../shared/record';
import { errorCode, replaceFile, tryWrite } from '../storage/disk';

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
  const failure = (
    cause: FileProblem['cause'],
    detail: string | null = null,
  ): ReturnType<typeof readNotes> => ({
    notes: NO_NOTES,
    problem: { file: NOTES_FILE, cause, line: null, detail },
  });
  let json: unknown;
  try {
    json = parseJson(decodeGameFile(readFileSync(join(dataDir, NOTES_FILE))));
  } catch (error) {
    const code = errorCode(error);
    return code === 'ENOENT' ? { notes: NO_NOTES, problem: null } : failure('unreadable', code);
  }
  const version = z.object({ version: z.int() }).safeParse(json).data?.version ?? 0;
  if (version > NOTES_VERSION) return failure('newer-version');
  const { data } = notesSchema.safeParse(json);
  if (!data) return failure('damaged');
  return { notes: { titles: new Map(Object.entries(data.titles)), merges: data.merges }, problem: null };
}

export function saveNotes(dataDir: string, { titles, merges }: Notes): DiskProblem | null {
  const saved = { version: NOTES_VERSION, titles: Object.fromEntries(titles), merges };
  return tryWrite(() => replaceFile(join(dataDir, NOTES_FILE), `${JSON.stringify(saved, null, 2)}\n`));
}
