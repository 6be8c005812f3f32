import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

/** A host on loopback that says whatever a test tells it to. */
export async function startMockHost(name: string) {
  const info = { app: 'bondebridge', protocols: [2], id: 'mock', name, private: false };
  const server = createServer(({ url }, response) => {
    response.writeHead(url === '/info' ? 200 : 404, { 'Access-Control-Allow-Origin': '*' });
    response.end(JSON.stringify(info));
  });
  const sockets = new WebSocketServer({ server });
  const mock = {
    origin: '',
    /** The answer to each hello. */
    greeting: [] as (string | Buffer)[],
    /** Each hello, with the Origin of its connection. */
    hellos: [] as object[],
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
  sockets.on('connection', (socket, { headers }) => {
    socket.on('error', () => {});
    socket.once('message', (hello: Buffer) => {
      mock.hellos.push({ ...JSON.parse(hello.toString()), origin: headers.origin });
      for (const message of mock.greeting) socket.send(message);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mock.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return mock;
}
