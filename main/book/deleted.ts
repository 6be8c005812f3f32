import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { summarise, type GameSummary } from '../../shared/analysis/summary';
import type { FileProblem } from '../../shared/protocol';
import { gameIdSchema } from '../../shared/protocol/values';
import { errorCode } from '../storage/disk';
import { GAME_FILE_ENDING, readGameFile } from '../storage/game-files';
import { breather } from './breather';
import { deletedFolder } from './shelf';

/** The deleted games, newest first, each under the id that restores it. They are few, so they have no index. */
export async function readDeleted(
  dataDir: string,
): Promise<{ games: GameSummary[]; problems: FileProblem[] }> {
  const folder = deletedFolder(dataDir);
  const games: GameSummary[] = [];
  const problems: FileProblem[] = [];
  const files = await readdir(folder).catch((error: unknown) => {
    const detail = errorCode(error) ?? null;
    if (detail !== 'ENOENT') problems.push({ file: folder, cause: 'unreadable', line: null, detail });
    return [];
  });
  const breathe = breather();
  for (const file of files) {
    const id = basename(file, GAME_FILE_ENDING);
    if (id === file || !gameIdSchema.safeParse(id).success) continue;
    const read = readGameFile(join(folder, file));
    if (read.ok) games.push({ ...summarise(read.record), id });
    else if (read.problem.detail !== 'ENOENT') problems.push({ file, ...read.problem });
    await breathe();
  }
  games.sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt));
  return { games, problems };
}
