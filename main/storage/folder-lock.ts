import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { errorCode } from './disk';

/** The `code` of the error that a second host on the same data folder gets. */
export const FOLDER_IN_USE = 'FOLDER_IN_USE';

/** Outside the data folder, whose disk may be full and whose path may be too long for a socket. */
function lockAddress(dataDir: string): string {
  const name = `bondebridge-${createHash('sha256').update(resolve(dataDir)).digest('hex').slice(0, 16)}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.sock`);
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

async function tryListening(server: Server, address: string): Promise<string | undefined> {
  try {
    await once(server.listen(address), 'listening');
    return undefined;
  } catch (error) {
    return errorCode(error);
  }
}

/**
 * Keeps two hosts from writing to one game. The lock is a local socket, since that goes silent the moment
 * its owner is killed. Where none can be made, hosting goes ahead without. Returns the way to unlock.
 */
export async function lockFolder(dataDir: string): Promise<() => void> {
  const address = lockAddress(dataDir);
  const server = createServer((socket) => socket.destroy()).unref();
  if ((await tryListening(server, address)) === 'EADDRINUSE') {
    if (await isAnswered(address)) {
      throw Object.assign(new Error(`Another table is being hosted from ${dataDir}`), {
        code: FOLDER_IN_USE,
      });
    }
    rmSync(address, { force: true });
    await tryListening(server, address);
  }
  return () => void server.close();
}
