import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Advice } from '../../shared/bots';
import type { GameView } from '../../shared/engine';
import type { BookRequest, BookResults } from '../../shared/protocol/book';
import { writeRecord, type GameRecord } from '../../shared/record';
import { gamePath, gamesFolder } from '../storage/game-files';
import { createBook } from './book';
import { createReviews } from './reviews';

export const FIXTURES = join(import.meta.dirname, '../../fixtures');

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bondebridge-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Prefers the first option by a wide margin, so that most moves are mistakes and a review has much to tell. */
export function faultFinder({ choice }: GameView): Promise<Advice> {
  const moves = choice && 'options' in choice ? choice.options : [];
  const options = moves.map((move, index) => ({
    move,
    chance: 1 / (index + 1),
    points: -1e5 * index,
    error: 0,
  }));
  return Promise.resolve({ best: moves[0]!, options });
}

/** A book that holds these games, in a folder of its own unless one is given. */
export function bookWith(records: readonly GameRecord[] = [], dataDir = temporaryFolder()) {
  const table: { gameId: string | null } = { gameId: null };
  const clock = { now: Date.parse('2027-07-01T12:00:00Z') };
  const logged: string[] = [];
  const book = createBook({
    dataDir,
    reviews: createReviews({ advise: faultFinder }),
    activeGameId: () => table.gameId,
    log: (line) => logged.push(line),
    now: () => clock.now,
  });

  function put(record: GameRecord, text = writeRecord(record)): string {
    mkdirSync(gamesFolder(dataDir), { recursive: true });
    writeFileSync(gamePath(dataDir, record.header.id), text);
    return gamePath(dataDir, record.header.id);
  }

  /** Throws on a refusal. */
  async function ask<Request extends BookRequest>(request: Request): Promise<BookResults[Request['type']]> {
    const reply = await book.handle(request);
    if (!reply.ok) throw new Error(JSON.stringify(reply) + logged.join());
    return reply.result as BookResults[Request['type']];
  }

  for (const record of records) put(record);
  return {
    dataDir,
    table,
    clock,
    holiday: (gameId: string | null) => book.holiday(gameId),
    logged,
    put,
    ask,
    handle: (request: unknown) => book.handle(request),
    ids: async () => (await ask({ type: 'list' })).games.map(({ id }) => id),
    importText: (text: string) => ask({ type: 'import', name: 'game.bondebridge', text }),
    exportText: async (game: string) => (await ask({ type: 'export', game })).text,
  };
}
