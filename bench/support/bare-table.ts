import { fork } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { ask } from './probed-host';

/** The bytes of one move: in, to the disk, and out to each viewer. */
export interface MoveBytes {
  readonly mover: number;
  readonly request: string;
  readonly line: string;
  readonly snapshots: readonly string[];
}

export interface BareTable {
  readonly sockets: readonly WebSocket[];
  /** Hands over the bytes ahead of the moves, so that this is not timed. */
  load(moves: readonly MoveBytes[]): Promise<unknown>;
  close(): Promise<unknown>;
}

/** bare-server.js in a process of its own, with one socket for each viewer. */
export async function openBareTable(file: string, viewers: number): Promise<BareTable> {
  const server = fork(new URL('bare-server.js', import.meta.url), [file], { execArgv: [] });
  const [port] = await once(server, 'message');
  const sockets: WebSocket[] = [];
  while (sockets.length < viewers) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}`);
    await once(socket, 'open');
    sockets.push(socket);
  }
  return {
    sockets,
    load: (moves) => ask(server, moves),
    close() {
      for (const socket of sockets) socket.terminate();
      server.disconnect();
      return once(server, 'exit');
    },
  };
}
