import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../../testing/client';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol';
import { startHost, type Host } from '../host';
import { FOLDER_IN_USE } from '../storage/folder-lock';

const folder = mkdtempSync(join(tmpdir(), 'bondebridge-routes-'));
const rendererDir = join(folder, 'pages');
const options = {
  dataDir: folder,
  rendererDir,
  port: 0,
  bind: '127.0.0.1',
  mdns: false,
  resume: false,
  log: () => {},
};
let host: Host;
let origin: string;

beforeAll(async () => {
  mkdirSync(rendererDir);
  writeFileSync(join(rendererDir, 'index.html'), 'the page');
  host = await startHost(options);
  origin = `http://127.0.0.1:${host.port}`;
});

afterAll(async () => {
  await host.close();
  rmSync(folder, { recursive: true });
});

async function statusOf(path: string, headers: OutgoingHttpHeaders = {}) {
  const sent = request({ host: '127.0.0.1', port: host.port, path, headers }).end();
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  response.resume();
  return response.statusCode;
}

const post = (path: string, body = '', headers = {}) =>
  fetch(origin + path, { method: 'POST', body, headers });

describe('http', () => {
  test('serves the page under a strict policy, and the table’s facts', async () => {
    const page = await fetch(`${origin}/?display`, { headers: { range: 'bytes=5-2' } });
    expect(await page.text()).toBe('the page');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(await (await fetch(`${origin}/info`)).json()).toMatchObject({
      app: 'bondebridge',
      stage: 'lobby',
    });
  });

  test.each(['/../table.json', '/%2e%2e/table.json', '/..%2ftable.json', '/%', '/%00', '//'])(
    '%s reads nothing outside the page’s folder',
    async (path) => {
      expect(readFileSync(join(folder, 'table.json'), 'utf8')).toContain(host.secret);
      expect(await (await fetch(origin + path)).text()).not.toContain(host.secret);
      expect(await statusOf(path)).toBe(path === '//' ? 200 : 404);
    },
  );

  test.each([
    [{ host: 'hytta.local:5252' }, 200],
    [{ host: 'raspberrypi:5252' }, 200],
    [{ host: '[::1]:5252' }, 200],
    [{ origin: 'app://bondebridge' }, 200],
    [{ host: 'rebound.example.com:5252' }, 403],
    [{ host: '127.0.0.1.example.com' }, 403],
    [{ origin: 'http://example.com' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
  ])('the headers %j get %i, from a WebSocket too', async (headers, status) => {
    expect(await statusOf('/info', headers)).toBe(status);
    const socket = new WebSocket(`ws://127.0.0.1:${host.port}/ws`, { headers });
    const outcome = await once(socket, 'open').then(
      () => 200,
      (error: Error) => Number(error.message.slice(-3)),
    );
    socket.terminate();
    expect(outcome).toBe(status);
  });

  test('only the host’s secret opens the cabin book', async () => {
    const list = JSON.stringify({ type: 'list' });
    expect((await post('/book', list)).status).toBe(401);
    expect((await post('/book', list, { authorization: 'Bearer guess' })).status).toBe(401);
    expect(
      await (await post('/book', list, { authorization: `Bearer ${host.secret}` })).json(),
    ).toMatchObject({ ok: true });
  });

  test('plain http carries the same messages, with the same checks', async () => {
    const { session } = (await (await post('/poll')).json()) as { session: string };
    const exchange = async (message: unknown) => {
      await post(`/poll/${session}`, JSON.stringify(message));
      const { messages } = (await (await fetch(`${origin}/poll/${session}`)).json()) as {
        messages: string[];
      };
      return messages.map((text) => JSON.parse(text) as unknown);
    };
    expect(await exchange({ type: 'hello', protocol: 2 })).toMatchObject([
      { type: 'welcome' },
      { type: 'snapshot' },
    ]);
    expect(await exchange({ id: 1, type: 'start' })).toEqual([
      { type: 'reply', id: 1, error: 'not-allowed' },
    ]);
    expect((await post(`/poll/${session}`, 'x'.repeat(MAX_MESSAGE_BYTES + 1))).status).toBe(413);
    expect((await post('/poll/unknown', '{}')).status).toBe(404);
  });

  test('a numbered call that the browser repeats counts once, and a lost answer ends the session', async () => {
    const { session } = (await (await post('/poll')).json()) as { session: string };
    const collect = () => fetch(`${origin}/poll/${session}?n=0`);
    await post(`/poll/${session}?n=0`, '{"type":"hello","protocol":2}');
    await post(`/poll/${session}?n=1`, '{"id":1,"type":"ping"}');
    await post(`/poll/${session}?n=1`, '{"id":1,"type":"ping"}');
    const { messages } = (await (await collect()).json()) as { messages: string[] };
    expect(messages.filter((text) => text.includes('"reply"'))).toHaveLength(1);
    expect((await collect()).status).toBe(404);
  });
});

describe('the WebSocket', () => {
  test.each([
    ['an oversize frame', 1009, (socket: WebSocket) => socket.send('x'.repeat(MAX_MESSAGE_BYTES + 1))],
    ['bad UTF-8', 1007, (socket: WebSocket) => socket.send(Buffer.from([0xc3, 0x28]), { binary: false })],
    ['an unmasked frame', 1002, (socket: WebSocket) => socket.send('{}', { mask: false })],
  ])('closes on %s, and goes on for the others', async (_, code, misbehave) => {
    const [good, bad] = [await Client.open(origin), await Client.open(origin)];
    misbehave(bad.socket);
    expect(await bad.closed).toBe(code);
    expect(await good.ask({ type: 'ping' })).toMatchObject({ error: null });
    good.close();
  });

  test('notices a peer that has gone silent', async () => {
    const [watcher, sleeper] = [await Client.open(origin), await Client.open(origin)];
    await sleeper.send({ type: 'join', name: 'Kari' });
    sleeper.socket.pause();
    expect((await watcher.until(({ players }) => players[0]?.away)).players[0]!.name).toBe('Kari');
    for (const client of [watcher, sleeper]) client.close();
  });
});

describe('a second host', () => {
  test('on the same data folder is refused', async () => {
    await expect(startHost(options)).rejects.toMatchObject({ code: FOLDER_IN_USE });
  });

  test('on a taken port takes the next free one, and says goodbye when it closes', async () => {
    const second = await startHost({ ...options, dataDir: join(folder, 'second'), port: host.port });
    const client = await Client.open(`http://127.0.0.1:${second.port}`);
    await second.close();
    await client.closed;
    expect(second.port).toBeGreaterThan(host.port);
    expect(client.bye).toBe('table-closed');
  });
});
