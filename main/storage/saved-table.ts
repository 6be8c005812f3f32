import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { checkRulesAlone } from '../../shared/engine';
import type { DiskProblem, FileProblem } from '../../shared/protocol';
import type { SavedGames } from '../../shared/protocol/bridge';
import { hasNewerRules } from '../../shared/protocol/rules';
import { idSchema, wholeNumber } from '../../shared/protocol/values';
import { isRecordFinished, planOf, type GameRecord } from '../../shared/record';
import { tableStateSchema } from '../../shared/table/state';
import { replaceFile, tryWrite } from './disk';
import { gamePath, readGameFile } from './game-files';
import { tableFromVersion1, tableFromVersion2 } from './table-migrations';
import { fileProblem, readVersionedFile, type VersionedFile } from './versioned-file';

const TABLE_VERSION = 3;
/** Beyond this many damaged table files, the disk itself is at fault. */
const MAX_TABLE_FILES = 20;

const savedTableSchema = z.object({
  version: z.literal([1, 2, TABLE_VERSION]),
  secret: idSchema,
  /** Open phones find their way back only if a restarted host takes the same port. */
  port: wholeNumber(0, 65535),
  table: tableStateSchema,
});

export type SavedTable = Omit<z.infer<typeof savedTableSchema>, 'version'>;

export interface OpenedTable {
  readonly saved: SavedTable | null;
  /** The game that was at the table. */
  readonly record: GameRecord | null;
  readonly problems: readonly FileProblem[];
  /** Where to save the table. */
  readonly path: string;
}

/** The places in a table file that hold rules, with nothing else checked yet. */
const uncheckedTableSchema = z.looseObject({
  version: z.int(),
  table: z.looseObject({ houseRules: z.array(z.unknown()) }),
});

function readTableFile(path: string): VersionedFile<SavedTable> {
  const { data: file, problem } = readVersionedFile(path, TABLE_VERSION, uncheckedTableSchema);
  if (!file) return { data: null, problem };
  const { version, table } = file;
  const holders = [
    table,
    ...table.houseRules,
    table.namedRules,
    table.waitingLobby,
    { rules: table.usualRules },
  ];
  if (version > 1 && holders.some(hasNewerRules)) return fileProblem('newer-version');
  const asVersion2 = version < 2 ? tableFromVersion1(table) : table;
  const migrated = version < 3 ? tableFromVersion2(asVersion2) : table;
  const { data } = savedTableSchema.safeParse({ ...file, table: migrated });
  if (!data) return fileProblem('damaged');
  const { houseRules, namedRules, waitingLobby, usualRules } = data.table;
  const rulesProblem = [data.table, ...houseRules, namedRules, waitingLobby, { rules: usualRules }]
    .map((holder) => holder?.rules && checkRulesAlone(holder.rules))
    .find(Boolean);
  return rulesProblem ? fileProblem('bad-rules', rulesProblem) : { data, problem: null };
}

function withGame(dataDir: string, opened: Omit<OpenedTable, 'record'>): OpenedTable {
  const id = opened.saved?.table.gameId;
  if (!id) return { ...opened, record: null };
  const file = gamePath(dataDir, id);
  const game = readGameFile(file);
  if (game.ok) return { ...opened, record: game.record };
  // A game that is gone was deleted from the cabin book.
  const problems = game.problem.detail === 'ENOENT' ? [] : [{ file: basename(file), ...game.problem }];
  return { ...opened, record: null, problems: [...opened.problems, ...problems] };
}

/**
 * A table file that cannot be read is left untouched, and `table-2.json` and so on is used in its place.
 * That one stays in use when the damaged file is removed.
 */
export function openSavedTable(dataDir: string): OpenedTable {
  const pathOf = (number: number): string =>
    join(dataDir, number === 1 ? 'table.json' : `table-${number}.json`);
  const problems: FileProblem[] = [];
  let free: string | undefined;
  for (let number = 1; number <= MAX_TABLE_FILES; number++) {
    const path = pathOf(number);
    const { data: saved, problem } = readTableFile(path);
    if (saved) return withGame(dataDir, { saved, problems, path });
    if (problem) problems.push({ file: basename(path), ...problem });
    else free ??= path;
  }
  return { saved: null, record: null, problems, path: free ?? pathOf(MAX_TABLE_FILES) };
}

export function saveTable(path: string, saved: SavedTable): DiskProblem | null {
  return tryWrite(() =>
    replaceFile(path, `${JSON.stringify({ version: TABLE_VERSION, ...saved }, null, 2)}\n`),
  );
}

/** The game that `resume` would continue, if any, and the files that could not be opened on the way. */
export function unfinishedGame(dataDir: string): SavedGames {
  const { record, problems } = openSavedTable(dataDir);
  if (!record || isRecordFinished(record)) return { game: null, problems };
  const players = record.players.map(({ name }) => name);
  const roundsDone = record.game.results.length;
  return { game: { players, roundsDone, rounds: planOf(record).length }, problems };
}
