import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { MAX_CONNECTIONS_PER_ADDRESS } from '../../shared/protocol';

export const ALL_INTERFACES = '0.0.0.0';
const PORTS_TO_TRY = 100;
const LAST_PORT = 65535;
/** A browser opens up to six sockets beside its session. */
const MAX_SOCKETS_PER_ADDRESS = 4 * MAX_CONNECTIONS_PER_ADDRESS;
const REQUEST_TIMEOUT_MS = 30_000;

function limitSockets(server: Server): void {
  const open = new Map<string, number>();
  server.on('connection', (socket) => {
    const address = socket.remoteAddress ?? '';
    const count = open.get(address) ?? 0;
    if (count >= MAX_SOCKETS_PER_ADDRESS) return void socket.destroy();
    open.set(address, count + 1);
    socket.on('close', () => {
      const left = (open.get(address) ?? 1) - 1;
      if (left === 0) open.delete(address);
      else open.set(address, left);
    });
  });
}

/**
 * Windows and macOS let all interfaces be bound while another program holds the port on loopback, where the
 * host's own windows connect. Throws if it is held.
 */
async function checkLoopback(port: number): Promise<void> {
  const probe = createServer();
  await once(probe.listen(port, '127.0.0.1'), 'listening');
  await once(probe.close(), 'close');
}

/** An http server on this port or the next free one. */
export async function listen(firstPort: number, bind: string): Promise<{ server: Server; port: number }> {
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS });
  limitSockets(server);
  for (let port = firstPort; ; port++) {
    try {
      if (bind === ALL_INTERFACES && process.platform !== 'linux') await checkLoopback(port);
      await once(server.listen(port, bind), 'listening');
      return { server, port: (server.address() as AddressInfo).port };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows answers EACCES for a port that the system has set aside.
      const isTaken = code === 'EADDRINUSE' || (code === 'EACCES' && process.platform === 'win32');
      if (!isTaken || port >= Math.min(LAST_PORT, firstPort + PORTS_TO_TRY)) throw error;
    }
  }
}
