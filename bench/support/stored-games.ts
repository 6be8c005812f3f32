import { mkdirSync, writeFileSync } from 'node:fs';
import { StagedGame } from '../../testing/stage';
import { gamePath, gamesFolder } from '../../main/storage/game-files';
import { at, range } from '../../shared/engine';
import { writeRecord, type GameRecord } from '../../shared/record';

const FAMILY = ['Kari', 'Ola', 'Ingrid', 'Per', 'Solveig'];
const TWO_DAYS_MS = 48 * 60 * 60 * 1000;

async function playedGame(names: readonly string[]): Promise<GameRecord> {
  const game = new StagedGame({ names });
  await game.playTo('finished');
  return game.record;
}

/** Whole standard games for three, four and five. */
export function playedGames(names = FAMILY): Promise<GameRecord[]> {
  return Promise.all([3, 4, 5].map((players) => playedGame(names.slice(0, players))));
}

/** Fills a data folder with copies of these games, each with an id and a date of its own. */
export function storeGames(dataDir: string, games: readonly GameRecord[], count: number): void {
  mkdirSync(gamesFolder(dataDir), { recursive: true });
  for (const number of range(count)) {
    const { header, events } = at(games, number % games.length);
    const id = `stored-game-${number}`;
    const startedAt = new Date(Date.parse(header.startedAt) - number * TWO_DAYS_MS).toISOString();
    const dated = events.map((event) => ('at' in event ? { ...event, at: startedAt } : event));
    writeFileSync(
      gamePath(dataDir, id),
      writeRecord({ header: { ...header, id, startedAt }, events: dated }),
    );
  }
}
