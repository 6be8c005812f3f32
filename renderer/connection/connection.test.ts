import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { CLOSE_CODES, HEARTBEAT_MS, type Hello } from '../../shared/protocol';
import { openConnection } from './connection';
import { LOBBY, FakeTransports } from './test-kit';

const HELLO: Hello = { type: 'hello', protocol: 2, token: 'mine' };
const BID = { type: 'bid', prompt: 'p1', bid: 2 } as const;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function dialling(transports = new FakeTransports()) {
  const events = {
    hello: vi.fn((): Hello | null => HELLO),
    snapshot: vi.fn(),
    seated: vi.fn(),
    broken: vi.fn(),
  };
  const connection = openConnection(transports, events);
  await pass(0);
  return { transports, events, connection };
}

async function connected() {
  const all = await dialling();
  all.transports.line.welcome();
  return all;
}

async function dropAndReturn(transports: FakeTransports) {
  transports.line.events.lost(1006);
  await pass(500);
  transports.line.welcome();
}

describe('a connection', () => {
  test('says hello first, and passes on snapshots and its token', async () => {
    const { transports, events } = await connected();
    transports.line.say({ type: 'seated', token: 'new' });
    expect(transports.line.sent).toEqual([HELLO]);
    expect(events.snapshot).toHaveBeenCalledExactlyOnceWith(LOBBY);
    expect(events.seated).toHaveBeenCalledExactlyOnceWith('new');
  });

  test('gives each request its own reply, in whatever order they come', async () => {
    const { transports, connection } = await connected();
    const answers = Promise.all([
      connection.request({ type: 'rounds' }),
      connection.request({ type: 'start' }),
    ]);
    transports.line.answer('not-allowed');
    transports.line.say({ type: 'reply', id: transports.line.sent[1]!.id, error: null, result: [1] });
    expect(await answers).toEqual([{ error: null, result: [1] }, { error: 'not-allowed' }]);
  });

  test.each([
    'not json',
    'null',
    '{"type":"snapshot"}',
    JSON.stringify({ ...LOBBY, you: { ...LOBBY.you, player: 7 } }),
  ])('hangs up on a host that sends %.24s', async (text) => {
    const { transports, events } = await connected();
    transports.line.events.received(text);
    expect(transports.line.isClosed).toBe(true);
    expect(events.snapshot).toHaveBeenCalledOnce();
    expect(events.broken).toHaveBeenCalledExactlyOnceWith({ reason: 'bad-reply' }, true);
  });

  test('leaves nothing running once it is closed', async () => {
    const { transports, connection } = await connected();
    const answer = connection.request(BID);
    connection.close();
    connection.wake();
    expect(await answer).toEqual({ error: 'no-connection' });
    expect(transports.line.isClosed).toBe(true);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('across a break', () => {
  test('an unanswered move is sent again, and an answered one is not', async () => {
    const { transports, connection } = await connected();
    const answer = connection.request(BID);
    await dropAndReturn(transports);
    expect(transports.line.sent).toMatchObject([HELLO, BID]);
    transports.line.answer();
    expect(await answer).toEqual({ error: null });
    await dropAndReturn(transports);
    expect(transports.line.sent).toEqual([HELLO]);
  });

  test('a request that might count twice is not sent again', async () => {
    const { transports, connection } = await connected();
    const answers = Promise.all([
      connection.request({ type: 'add-bot' }),
      connection.request({ type: 'pad', action: { type: 'undo' } }),
    ]);
    await dropAndReturn(transports);
    expect(await answers).toEqual([{ error: 'no-connection' }, { error: 'no-connection' }]);
    expect(transports.line.sent).toEqual([HELLO]);
  });

  test('a tap waits a little for the connection, and only a move waits for long', async () => {
    const { transports, connection } = await connected();
    transports.isUp = false;
    transports.line.events.lost();
    const early = connection.request({ type: 'start' });
    void connection.request(BID);
    await pass(30_000);
    void connection.request({ type: 'add-bot' });
    transports.isUp = true;
    await pass(500);
    transports.line.welcome();
    expect(await early).toEqual({ error: 'no-connection' });
    expect(transports.line.sent).toMatchObject([HELLO, BID, { type: 'add-bot' }]);
  });

  test.each([1000, 61_000, 3_600_000])(
    'of %i ms, one socket opens within 1.5 s of the transports',
    async (ms) => {
      const { transports } = await connected();
      transports.isUp = false;
      transports.line.events.lost();
      await pass(ms);
      transports.isUp = true;
      await pass(1450);
      expect(transports.lines.map(({ kind }) => kind)).toEqual(['socket', 'socket']);
    },
  );
});

describe('the heartbeat', () => {
  test('keeps a quiet connection that answers', async () => {
    const { transports, events } = await connected();
    for (let beat = 0; beat < 10; beat++) {
      await pass(HEARTBEAT_MS);
      transports.line.answer();
    }
    expect(transports.line.sent.filter(({ type }) => type === 'ping')).toHaveLength(10);
    expect(events.broken).not.toHaveBeenCalled();
  });

  test('replaces a socket that looks open and is dead', async () => {
    const { transports, events } = await connected();
    await pass(3 * HEARTBEAT_MS);
    expect(transports.lines.map(({ isClosed }) => isClosed)).toEqual([true, false]);
    expect(events.broken).toHaveBeenCalledExactlyOnceWith(null, true);
  });

  test('is hurried when the device wakes', async () => {
    const { transports, connection } = await connected();
    connection.wake();
    await pass(1100);
    expect(transports.lines).toHaveLength(2);
  });
});

describe('plain http takes over', () => {
  test('when the socket fails', async () => {
    const { transports, events } = await dialling();
    transports.line.events.lost(1006);
    transports.line.welcome();
    expect(transports.line.kind).toBe('poll');
    expect(events.snapshot).toHaveBeenCalledOnce();
    expect(events.broken).not.toHaveBeenCalled();
  });

  test.each([false, true])('when the socket hangs (opened: %s)', async (opens) => {
    const { transports } = await dialling();
    if (opens) transports.line.events.opened();
    await pass(3000);
    expect(transports.lines).toMatchObject([{ isClosed: true }, { kind: 'poll', isClosed: false }]);
  });

  test('when the browser forbids sockets outright', async () => {
    const transports = new FakeTransports();
    vi.spyOn(transports, 'open').mockImplementationOnce(() => {
      throw new Error('SecurityError');
    });
    await dialling(transports);
    expect(transports.line.kind).toBe('poll');
  });

  test('sooner the next time', async () => {
    const { transports } = await dialling();
    await pass(1500);
    transports.line.welcome();
    transports.line.events.lost();
    await pass(1000);
    expect(transports.lines.map(({ kind }) => kind)).toEqual(['socket', 'poll', 'socket', 'poll']);
  });
});

describe('a goodbye', () => {
  const FINAL = ['replaced', 'removed', 'wrong-protocol', 'code-needed', 'wrong-code'];

  test.each(Object.entries(CLOSE_CODES))(
    '%s means the same as a message and as a close code',
    async (reason, code) => {
      const retries = !FINAL.includes(reason);
      for (const asMessage of [true, false]) {
        const { transports, events, connection } = await connected();
        if (asMessage) transports.line.say({ type: 'bye', reason });
        else transports.line.events.lost(code);
        connection.wake();
        await pass(6000);
        expect(events.broken.mock.calls).toMatchObject([[{ reason }, retries]]);
        expect(transports.lines.length > 1).toBe(retries);
      }
    },
  );

  test('that names a wait is obeyed', async () => {
    const { transports, connection } = await connected();
    transports.line.say({ type: 'bye', reason: 'too-many-guesses', retryAfterMs: 30_000 });
    connection.wake();
    await pass(29_000);
    expect(transports.lines).toHaveLength(1);
    await pass(1100);
    expect(transports.lines).toHaveLength(2);
  });

  test('caused by its own late hello is shrugged off, once', async () => {
    const { transports, events } = await dialling();
    transports.line.events.opened();
    await pass(3000);
    for (const expected of [
      [null, true],
      [{ reason: 'replaced' }, false],
    ]) {
      transports.line.welcome();
      transports.line.say({ type: 'bye', reason: 'replaced' });
      await pass(0);
      expect(events.broken.mock.lastCall).toMatchObject(expected);
    }
  });

  test('is not needed where a newer tab is known to have the seat', async () => {
    const { transports, events } = await dialling();
    events.hello.mockReturnValue(null);
    transports.line.events.opened();
    expect(transports.line.sent).toEqual([]);
    expect(events.broken).toHaveBeenCalledExactlyOnceWith({ reason: 'replaced' }, false);
  });
});
