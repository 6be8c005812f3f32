import type { HostOutcome, TableTarget } from '../../shared/protocol/bridge';
import type { Book } from '../book/book';
import type { Host } from '../host';
import { describeError, type Log } from '../log';

export interface Hosting {
  current(): Host | null;
  /** How the app's own window reaches its table. */
  target(): TableTarget | null;
  start(resume: boolean): Promise<HostOutcome>;
  stop(): Promise<void>;
  book(request: unknown): Promise<unknown>;
}

interface Options {
  readonly dataDir: string;
  readonly rendererDir: string;
  readonly log: Log;
  readonly onChange: () => void;
}

interface StandaloneBook {
  readonly book: Book;
  close(): Promise<void>;
}

/** The cabin book needs no table. Its thread starts only if a game is reviewed. */
async function openStandaloneBook(dataDir: string, log: Log): Promise<StandaloneBook> {
  const [{ createBook }, { createReviews }, { createThinker }] = await Promise.all([
    import('../book/book'),
    import('../book/reviews'),
    import('../thinker/thinker'),
  ]);
  const thinker = createThinker(log);
  const book = createBook({ dataDir, reviews: createReviews(thinker), activeGameId: () => null, log });
  return { book, close: () => thinker.close() };
}

function targetOf({ port, secret }: Host): TableTarget {
  return { origin: `http://127.0.0.1:${port}`, role: 'player', secret };
}

/** The table in the main process. Its code is loaded only when someone hosts, to keep the start quick. */
export function createHosting({ dataDir, rendererDir, log, onChange }: Options): Hosting {
  let host: Host | null = null;
  let standaloneBook: StandaloneBook | null = null;
  let lastStep: Promise<unknown> = Promise.resolve();

  /** A double click must not start two tables, nor two books write the same files. */
  function enqueue<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = lastStep.then(step);
    lastStep = result.catch(() => null);
    return result;
  }

  async function closeAll(): Promise<void> {
    const open = [host, standaloneBook];
    host = standaloneBook = null;
    onChange();
    await Promise.all(open.map(async (part) => part?.close()));
  }

  async function start(resume: boolean): Promise<HostOutcome> {
    if (host) return { target: targetOf(host) };
    try {
      await closeAll();
      const { startHost } = await import('../host');
      host = await startHost({ dataDir, rendererDir, mdns: true, resume, log });
      host.onChange(onChange);
      onChange();
      return { target: targetOf(host) };
    } catch (error) {
      log(`Could not host: ${describeError(error)}`);
      const { FOLDER_IN_USE } = await import('../storage/folder-lock');
      const { code, message } = error as NodeJS.ErrnoException;
      return { failure: code === FOLDER_IN_USE ? 'folder-in-use' : 'other', reason: message };
    }
  }

  async function currentBook(): Promise<Book> {
    return (host ?? (standaloneBook ??= await openStandaloneBook(dataDir, log))).book;
  }

  return {
    current: () => host,
    target: () => host && targetOf(host),
    start: (resume) => enqueue(() => start(resume)),
    stop: () => enqueue(closeAll),
    book: async (request) => (await enqueue(currentBook)).handle(request),
  };
}
