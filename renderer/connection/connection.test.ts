import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { CLOSE_CODES, HEARTBEAT_MS, type Hello } from '../../shared/protocol';
import { openConnection } from './connection';
import { LOBBY, TestNetwork } from './test-kit';

const HELLO: Hello = { type: 'hello', protocol: 2, token: 'mine' };
const BID = { type: 'bid', prompt: 'p1', bid: 2 } as const;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function dialling(network = new TestNetwork()) {
  const events = {
    hello: vi.fn((): Hello | null => HELLO),
    snapshot: vi.fn(),
    seated: vi.fn(),
    broken: vi.fn(),
  };
  const connection = openConnection(network, events);
  await pass(0);
  return { network, events, connection };
}

async function connected() {
  const all = await dialling();
  all.network.line.welcome();
  return all;
}

async function dropAndReturn(network: TestNetwork) {
  network.line.events.lost(1006);
  await pass(500);
  network.line.welcome();
}

describe('a connection', () => {
  test('says hello first, and passes on snapshots and its token', async () => {
    const { network, events } = await connected();
    network.line.say({ type: 'seated', token: 'new' });
    expect(network.line.sent).toEqual([HELLO]);
    expect(events.snapshot).toHaveBeenCalledExactlyOnceWith(LOBBY);
    expect(events.seated).toHaveBeenCalledExactlyOnceWith('new');
  });

  test('gives each request its own reply, in whatever order they come', async () => {
    const { network, connection } = await connected();
    const answers = Promise.all([
      connection.request({ type: 'rounds' }),
      connection.request({ type: 'start' }),
    ]);
    network.line.answer('not-allowed');
    network.line.say({ type: 'reply', id: network.line.sent[1]!.id, error: null, result: [1] });
    expect(await answers).toEqual([{ error: null, result: [1] }, { error: 'not-allowed' }]);
  });

  test.each([
    'not json',
    'null',
    '{"type":"snapshot"}',
    JSON.stringify({ ...LOBBY, you: { ...LOBBY.you, player: 7 } }),
  ])('hangs up on a host that sends %.24s', async (text) => {
    const { network, events } = await connected();
    network.line.events.received(text);
    expect(network.line.isClosed).toBe(true);
    expect(events.snapshot).toHaveBeenCalledOnce();
    expect(events.broken).toHaveBeenCalledExactlyOnceWith({ reason: 'bad-reply' }, true);
  });

  test('leaves nothing running once it is closed', async () => {
    const { network, connection } = await connected();
    const answer = connection.request(BID);
    connection.close();
    connection.wake();
    expect(await answer).toEqual({ error: 'no-connection' });
    expect(network.line.isClosed).toBe(true);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('across a break', () => {
  test('an unanswered move is sent again, and an answered one is not', async () => {
    const { network, connection } = await connected();
    const answer = connection.request(BID);
    await dropAndReturn(network);
    expect(network.line.sent).toMatchObject([HELLO, BID]);
    network.line.answer();
    expect(await answer).toEqual({ error: null });
    await dropAndReturn(network);
    expect(network.line.sent).toEqual([HELLO]);
  });

  test('a request that might count twice is not sent again', async () => {
    const { network, connection } = await connected();
    const answers = Promise.all([
      connection.request({ type: 'add-bot' }),
      connection.request({ type: 'pad', action: { type: 'undo' } }),
    ]);
    await dropAndReturn(network);
    expect(await answers).toEqual([{ error: 'no-connection' }, { error: 'no-connection' }]);
    expect(network.line.sent).toEqual([HELLO]);
  });

  test('a tap waits a little for the connection, and only a move waits for long', async () => {
    const { network, connection } = await connected();
    network.isUp = false;
    network.line.events.lost();
    const early = connection.request({ type: 'start' });
    void connection.request(BID);
    await pass(30_000);
    void connection.request({ type: 'add-bot' });
    network.isUp = true;
    await pass(500);
    network.line.welcome();
    expect(await early).toEqual({ error: 'no-connection' });
    expect(network.line.sent).toMatchObject([HELLO, BID, { type: 'add-bot' }]);
  });

  test.each([1000, 61_000, 3_600_000])(
    'of %i ms, one socket opens within 1.5 s of the network',
    async (ms) => {
      const { network } = await connected();
      network.isUp = false;
      network.line.events.lost();
      await pass(ms);
      network.isUp = true;
      await pass(1450);
      expect(network.lines.map(({ kind }) => kind)).toEqual(['socket', 'socket']);
    },
  );
});

describe('the heartbeat', () => {
  test('keeps a quiet connection that answers', async () => {
    const { network, events } = await connected();
    for (let beat = 0; beat < 10; beat++) {
      await pass(HEARTBEAT_MS);
      network.line.answer();
    }
    expect(network.line.sent.filter(({ type }) => type === 'ping')).toHaveLength(10);
    expect(events.broken).not.toHaveBeenCalled();
  });

  test('replaces a socket that looks open and is dead', async () => {
    const { network, events } = await connected();
    await pass(3 * HEARTBEAT_MS);
    expect(network.lines.map(({ isClosed }) => isClosed)).toEqual([true, false]);
    expect(events.broken).toHaveBeenCalledExactlyOnceWith(null, true);
  });

  test('is hurried when the device wakes', async () => {
    const { network, connection } = await connected();
    connection.wake();
    await pass(1100);
    expect(network.lines).toHaveLength(2);
  });
});

describe('plain http takes over', () => {
  test('when the socket fails', async () => {
    const { network, events } = await dialling();
    network.line.events.lost(1006);
    network.line.welcome();
    expect(network.line.kind).toBe('poll');
    expect(events.snapshot).toHaveBeenCalledOnce();
    expect(events.broken).not.toHaveBeenCalled();
  });

  test.each([false, true])('when the socket hangs (opened: %s)', async (opens) => {
    const { network } = await dialling();
    if (opens) network.line.events.opened();
    await pass(3000);
    expect(network.lines).toMatchObject([{ isClosed: true }, { kind: 'poll', isClosed: false }]);
  });

  test('when the browser forbids sockets outright', async () => {
    const network = new TestNetwork();
    vi.spyOn(network, 'open').mockImplementationOnce(() => {
      throw new Error('SecurityError');
    });
    await dialling(network);
    expect(network.line.kind).toBe('poll');
  });

  test('sooner the next time', async () => {
    const { network } = await dialling();
    await pass(1500);
    network.line.welcome();
    network.line.events.lost();
    await pass(1000);
    expect(network.lines.map(({ kind }) => kind)).toEqual(['socket', 'poll', 'socket', 'poll']);
  });
});

describe('a goodbye', () => {
  const FINAL = ['replaced', 'removed', 'wrong-protocol', 'code-needed', 'wrong-code'];

  test.each(Object.entries(CLOSE_CODES))(
    '%s means the same as a message and as a close code',
    async (reason, code) => {
      const retries = !FINAL.includes(reason);
      for (const asMessage of [true, false]) {
        const { network, events, connection } = await connected();
        if (asMessage) network.line.say({ type: 'bye', reason });
        else network.line.events.lost(code);
        connection.wake();
        await pass(6000);
        expect(events.broken.mock.calls).toMatchObject([[{ reason }, retries]]);
        expect(network.lines.length > 1).toBe(retries);
      }
    },
  );

  test('that names a wait is obeyed', async () => {
    const { network, connection } = await connected();
    network.line.say({ type: 'bye', reason: 'too-many-guesses', retryAfterMs: 30_000 });
    connection.wake();
    await pass(29_000);
    expect(network.lines).toHaveLength(1);
    await pass(1100);
    expect(network.lines).toHaveLength(2);
  });

  test('caused by its own late hello is shrugged off, once', async () => {
    const { network, events } = await dialling();
    network.line.events.opened();
    await pass(3000);
    for (const expected of [
      [null, true],
      [{ reason: 'replaced' }, false],
    ]) {
      network.line.welcome();
      network.line.say({ type: 'bye', reason: 'replaced' });
      await pass(0);
      expect(events.broken.mock.lastCall).toMatchObject(expected);
    }
  });

  test('is not needed where a newer tab is known to have the seat', async () => {
    const { network, events } = await dialling();
    events.hello.mockReturnValue(null);
    network.line.events.opened();
    expect(network.line.sent).toEqual([]);
    expect(events.broken).toHaveBeenCalledExactlyOnceWith({ reason: 'replaced' }, false);
  });
});
