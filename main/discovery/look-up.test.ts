import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { fetchInfo, MAX_INFO_BYTES } from './fetch-info';
import { lookUp } from './look-up';

const INFO = { app: 'bondebridge', protocols: [1], id: 'a', name: 'Hytta', private: true };

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, port: (server.address() as AddressInfo).port };
}

test('a typed address leads to its table, with only the fields that /info should have', async () => {
  const { port } = await serve(({ url }, response) =>
    response.end(JSON.stringify(url === '/info' && { ...INFO, more: 1 })),
  );
  expect(await lookUp(` localhost : ${port}/?code=1234`)).toEqual({
    table: { origin: `http://127.0.0.1:${port}`, info: INFO },
    code: '1234',
  });
});

test('a closed port is told apart', async () => {
  const { server, port } = await serve(() => {});
  await once(server.close(), 'close');
  expect(await lookUp(`127.0.0.1:${port}`)).toEqual({ problem: 'refused' });
});

test.each<[string, RequestListener]>([
  ['a web page', (_request, response) => response.end('<html>')],
  ['null', (_request, response) => response.end('null')],
  ['another app', (_request, response) => response.end(JSON.stringify({ ...INFO, app: 'printer' }))],
  ['a name that is no text', (_request, response) => response.end(JSON.stringify({ ...INFO, name: {} }))],
  ['an error', (_request, response) => response.writeHead(500).end(JSON.stringify(INFO))],
  [
    'a redirect',
    ({ url }, response) =>
      (url === '/info' ? response.writeHead(302, { location: '/moved' }) : response).end(
        JSON.stringify(INFO),
      ),
  ],
  [
    'a table padded past the limit',
    (_request, response) => response.end(JSON.stringify(INFO) + ' '.repeat(MAX_INFO_BYTES)),
  ],
  ['another protocol', ({ socket }) => socket.end('SSH-2.0\r\n')],
  ['a hang-up', ({ socket }) => socket.destroy()],
  ['half an answer', ({ socket }) => socket.end('HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{')],
])('%s is not a table', async (_what, listener) => {
  const { port } = await serve(listener);
  expect(await lookUp(`127.0.0.1:${port}`)).toEqual({ problem: 'not-a-table' });
});

test('an answer that trickles for ever is given up', async () => {
  const { port } = await serve((_request, response) => {
    const drip = setInterval(() => response.write(' '), 10);
    response.on('close', () => clearInterval(drip));
  });
  expect(await fetchInfo('127.0.0.1', port, 100)).toBe('no-answer');
});
