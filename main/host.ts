import { randomBytes, randomInt } from 'node:crypto';
import { finishedRounds } from '../shared/review/rounds';
import { DEFAULT_PORT, type ManageInfo } from '../shared/protocol';
import { isRecordFinished } from '../shared/record';
import { createBook, type Book } from './book/book';
import { createReviews } from './book/reviews';
import { createTableBook, houseRulesKeeper, withBooksHouseRules } from './book/table-book';
import { realClock } from './clock';
import { rankedAddresses, watchAddresses, type LanAddress } from './discovery/addresses';
import { advertise } from './discovery/advertise';
import type { Log } from './log';
import { ConnectionGate } from './server/connection-gate';
import { ALL_INTERFACES, listen } from './server/listen';
import { serveRoutes } from './server/routes';
import { lockFolder } from './storage/folder-lock';
import { openSavedTable } from './storage/saved-table';
import { diskStore } from './storage/store';
import type { Ports } from '../shared/table/ports';
import { newTableState } from '../shared/table/state';
import { Table } from '../shared/table/table';
import { createThinker } from './thinker/thinker';

export interface HostOptions {
  readonly dataDir: string;
  readonly rendererDir: string;
  /** The first port to try. 0 takes any. */
  readonly port?: number;
  /** Listen on this address alone. */
  readonly bind?: string;
  readonly mdns: boolean;
  /** Goes on with the saved table, its seats and its game. Otherwise the table starts empty. */
  readonly resume: boolean;
  readonly log: Log;
}

export interface Host {
  readonly port: number;
  readonly secret: string;
  readonly book: Book;
  joinUrl(): string;
  manageUrl(): string;
  /** Whether closing would interrupt a game, or anyone but the host. */
  isInUse(): boolean;
  isPlaying(): boolean;
  /** Called after every change at the table, and when an address changes. Returns the way to stop. */
  onChange(listener: () => void): () => void;
  close(): Promise<void>;
}

const PLATFORMS: Partial<Record<NodeJS.Platform, ManageInfo['platform']>> = {
  win32: 'windows',
  darwin: 'macos',
};

function newToken(): string {
  return randomBytes(16).toString('hex');
}

function reachableAt(bind: string, addresses: readonly LanAddress[]): readonly LanAddress[] {
  if (bind === ALL_INTERFACES || bind === '::') return addresses;
  const adapter = addresses.find(({ address }) => address === bind)?.adapter ?? '';
  return [{ address: bind.includes(':') ? `[${bind}]` : bind, adapter }];
}

async function startLocked(options: HostOptions, unlock: () => void): Promise<Host> {
  const { dataDir, rendererDir, bind = ALL_INTERFACES, log } = options;
  const opened = openSavedTable(dataDir);
  const resumed = options.resume ? opened.saved : null;
  const record = resumed && opened.record;
  const lastPort = record && !isRecordFinished(record) ? resumed.port : DEFAULT_PORT;
  const { server, port } = await listen(options.port ?? lastPort, bind);
  const secret = resumed?.secret ?? newToken();

  let addresses = reachableAt(bind, rankedAddresses());
  const clock = realClock(log);
  const thinker = createThinker(log);
  const reviews = createReviews(thinker);
  const book = createBook({
    dataDir,
    reviews,
    activeGameId: () => table.gameId,
    log,
    onChange() {
      news.bookChanged();
      table.followBook();
    },
  });
  const news = createTableBook(book, clock.now);
  const ports: Ports = {
    clock,
    store: diskStore(dataDir, opened.path, { secret, port }),
    randomBelow: (limit) => randomInt(limit),
    newToken,
    thinker,
    analysis: { rounds: finishedRounds, review: (game, seat) => reviews.progress(game, seat) },
    book: news,
    network: () => ({ port, addresses }),
    platform: PLATFORMS[process.platform] ?? 'linux',
    fileProblems: opened.problems,
    log,
  };
  const table: Table = new Table(
    ports,
    withBooksHouseRules(
      resumed?.table ?? newTableState(newToken(), opened.saved?.table ?? null, opened.record),
      book,
    ),
    record,
  );
  const keepHouseRules = houseRulesKeeper(book);
  keepHouseRules(table.houseRules);
  table.onChange(() => keepHouseRules(table.houseRules));
  const gate = new ConnectionGate(table, secret, clock.now);
  const stopServing = serveRoutes(server, { table, gate, book, clock, log, rendererDir });

  const { name } = table;
  const advert = options.mdns ? advertise({ name, port, bind: options.bind, log }) : null;
  table.onChange(() => advert?.rename(table.name));
  const stopWatching = watchAddresses((found) => {
    const before = addresses;
    addresses = reachableAt(bind, found);
    table.followNetwork(before);
    log(`The network changed. Hosting at ${table.origin}`);
  });
  log(`Hosting at ${table.origin}`);
  for (const { file, cause } of opened.problems) log(`Could not open ${file}: ${cause}`);

  return {
    port,
    secret,
    book,
    joinUrl: () => table.joinUrl,
    manageUrl: () => `${table.origin}/#secret=${secret}`,
    isInUse: () => table.isInUse,
    isPlaying: () => table.isPlaying,
    onChange: (listener) => table.onChange(listener),
    async close() {
      stopWatching();
      table.close();
      await Promise.all([advert?.stop(), stopServing(), thinker.close()]);
      unlock();
      log('Stopped hosting');
    },
  };
}

/** Joins table, server, storage, bots and discovery. The desktop app and the command both host through this. */
export async function startHost(options: HostOptions): Promise<Host> {
  const unlock = lockFolder(options.dataDir, options.log);
  try {
    return await startLocked(options, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}
