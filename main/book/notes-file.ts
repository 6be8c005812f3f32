import { join } from 'node:path';
import * as z from 'zod/mini';
import { NO_NOTES, type Notes } from '../../shared/book/notes';
import type { GameSummary } from '../../shared/book/summary';
import { houseRulesSchema, type DiskProblem, type FileProblem } from '../../shared/protocol';
import { textSchema } from '../../shared/protocol/values';
import { replaceFile, tryWrite } from '../storage/disk';
import { readVersionedFile } from '../storage/versioned-file';

const NOTES_FILE = 'book.json';
const NOTES_VERSION = 3;

const notesSchema = z.object({
  version: z.literal([1, 2, NOTES_VERSION]),
  titles: z.record(z.string(), textSchema),
  merges: z.array(z.object({ from: textSchema, into: textSchema })),
  gameNotes: z._default(z.record(z.string(), textSchema), {}),
  placed: z._default(z.record(z.string(), z.nullable(textSchema)), {}),
  endedAfter: z._default(z.record(z.string(), z.int()), {}),
  current: z._default(z.nullable(z.object({ name: textSchema, since: z.iso.datetime() })), null),
  onPaper: z._default(z.array(z.object({ year: z.int(), name: textSchema })), []),
  chosenVersions: z._default(z.array(z.string()), []),
  houseRules: z._default(z.array(houseRulesSchema), []),
});

/**
 * Version 2 also wrote unfinished games into a series that ended, where finishing them changed its champion. A game
 * that says when it was scored or ended has been played on since then.
 */
function placedByVersion2({ placed, current }: Notes, games: readonly GameSummary[]): Notes['placed'] {
  const late = new Set(
    games
      .filter((game) => game.state === 'unfinished' || (game.scoredAt ?? game.endedAt))
      .map(({ id }) => id),
  );
  return new Map(
    [...placed].filter(([id, series]) => series === null || series === current?.name || !late.has(id)),
  );
}

/** With a `problem` the notes are empty, and must not be saved over the file. Nor may notes that were read with no `games`. */
export function readNotes(
  dataDir: string,
  games: readonly GameSummary[] = [],
): { notes: Notes; problem: FileProblem | null } {
  const { data, problem } = readVersionedFile(join(dataDir, NOTES_FILE), NOTES_VERSION, notesSchema);
  if (!data) return { notes: NO_NOTES, problem: problem && { file: NOTES_FILE, ...problem } };
  const notes = {
    titles: new Map(Object.entries(data.titles)),
    merges: data.merges,
    gameNotes: new Map(Object.entries(data.gameNotes)),
    placed: new Map(Object.entries(data.placed)),
    endedAfter: new Map(Object.entries(data.endedAfter)),
    current: data.current,
    onPaper: data.onPaper,
    chosenVersions: data.chosenVersions,
    houseRules: data.houseRules,
  };
  return {
    notes: data.version < 3 ? { ...notes, placed: placedByVersion2(notes, games) } : notes,
    problem: null,
  };
}

export function saveNotes(dataDir: string, notes: Notes): DiskProblem | null {
  const saved = {
    version: NOTES_VERSION,
    ...notes,
    titles: Object.fromEntries(notes.titles),
    gameNotes: Object.fromEntries(notes.gameNotes),
    placed: Object.fromEntries(notes.placed),
    endedAfter: Object.fromEntries(notes.endedAfter),
  };
  return tryWrite(() => replaceFile(join(dataDir, NOTES_FILE), `${JSON.stringify(saved, null, 2)}\n`));
}
