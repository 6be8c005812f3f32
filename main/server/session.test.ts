import { describe, expect, test } from 'vitest';
import {
  MAX_CONNECTIONS,
  MAX_CONNECTIONS_PER_ADDRESS,
  MAX_SEND_BUFFER_BYTES,
  MESSAGE_BURST,
} from '../../shared/protocol';
import { SECRET, TestTable, Visitor } from '../../testing/table';

describe('the handshake', () => {
  test.each([1, 99])('names the protocol that the host speaks to a client of protocol %i', (protocol) => {
    expect(new TestTable().visit({ protocol }).messages).toEqual([
      { type: 'bye', reason: 'wrong-protocol', protocols: [2] },
    ]);
  });

  test('must come first, and in time', async () => {
    const table = new TestTable();
    const [rude, silent] = [new Visitor(table, '10.77.0.2'), new Visitor(table, '10.77.0.2')];
    rude.session.receive('{"id":1,"type":"start"}');
    await table.clock.pass(10_000);
    expect([rude.bye, silent.bye, table.host.bye]).toEqual(['no-hello', 'no-hello', undefined]);
  });

  test.each([
    ['null', null],
    ['{', null],
    ['{"type":"ping"}', null],
    ['{"id":7,"type":"cheat"}', 7],
    ['{"id":8,"type":"join","name":5}', 8],
  ])('after it, %s gets a reply', (text, id) => {
    const visitor = new TestTable().visit();
    visitor.session.receive(text);
    expect(visitor.lastReply).toEqual({ type: 'reply', id, error: 'bad-message' });
  });
});

describe('a private table', () => {
  function privateTable() {
    const table = new TestTable();
    const [kari] = table.seat('Kari');
    table.host.send({ type: 'configure', name: 'Hytta', private: true });
    return { table, kari, code: table.host.snapshot.table.code! };
  }

  test('tells strangers only its name, and puts the code in the address to join', () => {
    const { table, code } = privateTable();
    expect(table.table.info).toEqual({
      app: 'bondebridge',
      protocols: [2],
      id: expect.any(String),
      name: 'Hytta',
      private: true,
    });
    expect(table.table.joinUrl).toBe(`http://10.77.0.1:5252/?code=${code}`);
    expect(table.visit().messages).toEqual([{ type: 'bye', reason: 'code-needed' }]);
    expect(table.visit({ token: 'unknown' }).bye).toBe('code-needed');
  });

  test('sends away those who were only watching, before they see the code', () => {
    const table = new TestTable();
    const [onlooker, ownDisplay] = [table.visit(), table.visit({}, '127.0.0.1')];
    table.host.send({ type: 'configure', private: true });
    expect([onlooker.bye, onlooker.snapshot.table.code, ownDisplay.bye]).toEqual([
      'code-needed',
      null,
      undefined,
    ]);
  });

  test('lets in the code, a seat’s token and the host’s secret', () => {
    const { table, kari, code } = privateTable();
    const visitors = [{ code: ` ${code}` }, { token: kari.token }, { secret: SECRET }].map((hello) =>
      table.visit(hello),
    );
    expect(visitors.map(({ bye }) => bye)).toEqual([undefined, undefined, undefined]);
  });

  test('slows wrong guesses, without slowing anyone else', async () => {
    const { table, code } = privateTable();
    const guess = (tried: string) => table.visit({ code: tried }).bye;
    expect(['a', 'b', 'c', code].map(guess)).toEqual([
      'wrong-code',
      'wrong-code',
      'wrong-code',
      'too-many-guesses',
    ]);
    expect(table.visit({ code }, '10.77.0.3').bye).toBeUndefined();
    await table.clock.pass(2000);
    expect(guess('d')).toBe('wrong-code');
    await table.clock.pass(2000);
    expect(guess(code)).toBe('too-many-guesses');
    await table.clock.pass(2000);
    expect(guess(code)).toBeUndefined();
  });
});

describe('past a limit', () => {
  test('a flood of messages ends that connection alone', () => {
    const table = new TestTable();
    const [kari, ola] = table.seat('Kari', 'Ola');
    for (let sent = 0; sent < MESSAGE_BURST; sent++) kari.ask({ type: 'ping' });
    expect([kari.bye, ola.ask({ type: 'ping' })]).toEqual(['too-many-messages', null]);
  });

  test('a reader that stalls is dropped, and shown as away', async () => {
    const table = new TestTable();
    const [kari] = table.seat('Kari');
    kari.waitingBytes = MAX_SEND_BUFFER_BYTES + 1;
    table.host.send({ type: 'add-bot' });
    await table.clock.pass(0);
    expect([kari.bye, table.host.snapshot.players[0]!.away]).toEqual(['too-slow', true]);
  });

  test('one device cannot take all the connections, and gets a place again when it closes one', async () => {
    const table = new TestTable();
    const crowd = Array.from({ length: MAX_CONNECTIONS_PER_ADDRESS }, () => table.visit());
    expect([table.visit().bye, table.visit({}, '10.77.0.3').bye]).toEqual([
      'too-many-connections',
      undefined,
    ]);
    await crowd[0]!.drop();
    expect(table.visit().bye).toBeUndefined();
  });

  test('a crowd cannot shut out the host’s own windows', () => {
    const table = new TestTable();
    const crowd = Array.from({ length: MAX_CONNECTIONS }, (_, index) => table.visit({}, `10.77.0.${index}`));
    expect([crowd.at(-1)!.bye, table.visit({}, '127.0.0.1').bye]).toEqual([
      'too-many-connections',
      undefined,
    ]);
  });
});
