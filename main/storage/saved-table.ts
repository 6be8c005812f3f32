import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { checkRulesAlone, type Mode } from '../../shared/engine';
import { parseJson, type DiskProblem, type FileProblem } from '../../shared/protocol';
import { idSchema, wholeNumber } from '../../shared/protocol/values';
import { isRecordFinished, sheetOf, type GameRecord, type RecordProblem } from '../../shared/record';
import { tableStateSchema } from '../table/state';
import { errorCode, replaceFile, tryWrite } from './disk';
import { gamePath, readGameFile } from './journal';

const TABLE_VERSION = 1;
/** Beyond this many damaged table files, the disk itself is at fault. */
const MAX_TABLE_FILES = 20;

const savedTableSchema = z.object({
  version: z.literal(TABLE_VERSION),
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

function problem(cause: RecordProblem['cause'], detail: string | null = null): RecordProblem {
  return { cause, line: null, detail };
}

function readTableFile(path: string): SavedTable | RecordProblem | null {
  let json: unknown;
  try {
    json = parseJson(readFileSync(path, 'utf8').trim());
  } catch (error) {
    const code = errorCode(error) ?? null;
    return code === 'ENOENT' || code === 'ENOTDIR' ? null : problem('unreadable', code);
  }
  const version = z.object({ version: z.int() }).safeParse(json).data?.version ?? 0;
  if (version > TABLE_VERSION) return problem('newer-version');
  const { data: saved } = savedTableSchema.safeParse(json);
  if (!saved) return problem('damaged');
  const { rules, houseRules } = saved.table;
  const rulesProblem = [rules, ...houseRules.map((house) => house.rules)].map(checkRulesAlone).find(Boolean);
  return rulesProblem ? problem('bad-rules', rulesProblem) : saved;
}

/** A table file that cannot be read is left untouched, and `table-2.json` and so on is used in its place. */
export function openSavedTable(dataDir: string): OpenedTable {
  const problems: FileProblem[] = [];
  for (let number = 1; ; number++) {
    const path = join(dataDir, number === 1 ? 'table.json' : `table-${number}.json`);
    const saved = readTableFile(path);
    if (saved && 'cause' in saved) {
      problems.push({ file: basename(path), ...saved });
      if (number < MAX_TABLE_FILES) continue;
      return { saved: null, record: null, problems, path };
    }
    if (!saved?.table.gameId) return { saved, record: null, problems, path };
    const file = gamePath(dataDir, saved.table.gameId);
    const game = readGameFile(file);
    // A game that is gone was deleted from the cabin book.
    if (!game.ok && game.problem.detail !== 'ENOENT')
      problems.push({ file: basename(file), ...game.problem });
    return { saved, record: game.ok ? game.record : null, problems, path };
  }
}

export function saveTable(path: string, saved: SavedTable): DiskProblem | null {
  return tryWrite(() =>
    replaceFile(path, `${JSON.stringify({ version: TABLE_VERSION, ...saved }, null, 2)}\n`),
  );
}

export interface UnfinishedGame {
  readonly id: string;
  readonly title: string;
  readonly mode: Mode;
  readonly startedAt: string;
  readonly players: readonly string[];
  readonly roundsDone: number;
  readonly rounds: number;
}

/** The game that `resume` would continue, if any, and the files that could not be opened on the way. */
export function unfinishedGame(dataDir: string): {
  game: UnfinishedGame | null;
  problems: readonly FileProblem[];
} {
  const { record, problems } = openSavedTable(dataDir);
  if (!record || isRecordFinished(record)) return { game: null, problems };
  const { id, title, mode, startedAt } = record.header;
  const { plan } = record.mode === 'cards' ? record.game : record.pad;
  const players = record.players.map(({ name }) => name);
  const roundsDone = sheetOf(record).rows.length;
  return { game: { id, title, mode, startedAt, players, roundsDone, rounds: plan.length }, problems };
}
