import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { CLOSE_CODES, HEARTBEAT_MS, MAX_MESSAGE_BYTES } from '../../shared/protocol';
import { peerOf } from './origins';
import { Session, type SessionContext } from './session';

/** One lost ping is ordinary on cabin Wi-Fi. */
const MISSED_PINGS_ALLOWED = 2;
/** A dead peer never answers a close, and ws would wait 30 s for it. */
const CLOSE_GRACE_MS = 1000;

export interface Sockets {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): void;
}

/** The WebSocket transport. */
export function serveSockets(context: SessionContext): Sockets {
  // One message a turn, so that a burst on one connection cannot keep the others' pings unanswered.
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    allowSynchronousEvents: false,
  });
  const missedPings = new WeakMap<WebSocket, number>();

  function connect(socket: WebSocket, request: IncomingMessage): void {
    const terminateSoon = (): void => void setTimeout(() => socket.terminate(), CLOSE_GRACE_MS).unref();
    // Without a listener of its own, one bad frame ends the process. ws has already sent the close code.
    socket.on('error', terminateSoon);
    const session = new Session(context, {
      ...peerOf(request),
      waitingBytes: () => socket.bufferedAmount,
      send: (text) => socket.send(text),
      hangUp: (reason) => {
        socket.close(CLOSE_CODES[reason], reason);
        terminateSoon();
      },
    });
    socket.on('pong', () => missedPings.delete(socket));
    socket.on('message', (data: Buffer, isBinary) => {
      missedPings.delete(socket);
      session.receive(isBinary ? '' : data.toString());
    });
    socket.on('close', () => session.end());
  }

  const heartbeat = setInterval(() => {
    for (const socket of server.clients) {
      const missed = missedPings.get(socket) ?? 0;
      missedPings.set(socket, missed + 1);
      if (missed >= MISSED_PINGS_ALLOWED) socket.terminate();
      else socket.ping();
    }
  }, HEARTBEAT_MS);

  return {
    upgrade: (request, socket, head) => server.handleUpgrade(request, socket, head, connect),
    close: () => {
      clearInterval(heartbeat);
      for (const socket of server.clients) socket.terminate();
      server.close();
    },
  };
}
