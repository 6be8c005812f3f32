import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { parseJson } from '../../shared/protocol';
import { MAX_BOOK_REQUEST_BYTES } from '../../shared/protocol/book';
import { APP_ORIGIN } from '../../shared/protocol/bridge';
import { describeError } from '../log';
import { readBody, refuse, sendJson } from './http';
import { isWelcome } from './origins';
import { servePages } from './pages';
import { servePolling } from './polling';
import type { SessionContext } from './session';
import { serveSockets } from './sockets';

export interface RoutesContext extends SessionContext {
  readonly rendererDir: string;
  readonly book: { handle(request: unknown): Promise<unknown> };
}

function pathOf(request: IncomingMessage): string {
  return request.url?.split('?')[0] ?? '';
}

/** Lets the desktop app, whose pages have an origin of their own, read the answers. */
function allowApp(response: ServerResponse): void {
  response.setHeader('Access-Control-Allow-Origin', APP_ORIGIN);
  response.setHeader('Access-Control-Allow-Headers', 'Authorization, Content-Type');
  response.setHeader('Access-Control-Max-Age', '600');
}

/** Answers the server's requests. Returns a function that stops the server. */
export function serveRoutes(server: Server, context: RoutesContext): () => Promise<void> {
  const { table, gate, book, log } = context;
  const sockets = serveSockets(context);
  const polling = servePolling(context);
  const pages = servePages(context.rendererDir);

  async function serveBook(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const secret = /^Bearer (.+)$/.exec(request.headers.authorization ?? '')?.[1];
    if (!gate.isSecret(secret)) return refuse(response, 401, 'not-allowed');
    const text = await readBody(request, response, MAX_BOOK_REQUEST_BYTES);
    if (text !== null) sendJson(response, 200, await book.handle(parseJson(text)));
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, headers } = request;
    const path = pathOf(request);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (!isWelcome(request)) return refuse(response, 403, 'wrong-host-or-origin');
    if (headers.origin === APP_ORIGIN) allowApp(response);
    if (method === 'OPTIONS') return void response.writeHead(204).end();
    if (path === '/poll' || path.startsWith('/poll/')) {
      return polling.handle(request, response, path.slice('/poll/'.length));
    }
    if (path === '/book' && method === 'POST') return serveBook(request, response);
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405, 'wrong-method');
    return path === '/info' ? sendJson(response, 200, table.info) : pages(request, response);
  }

  server.on('request', (request, response) => {
    route(request, response).catch((error: unknown) => {
      log(`An http request failed: ${describeError(error)}`);
      if (response.headersSent) response.destroy();
      else refuse(response, 500, 'host-error');
    });
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const status = !isWelcome(request) ? '403 Forbidden' : pathOf(request) === '/ws' ? null : '404 Not Found';
    if (status) socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    else sockets.upgrade(request, socket, head);
  });
  server.on('error', (error) => log(`The server reported: ${describeError(error)}`));

  return async () => {
    // Lets the goodbyes go out first.
    await new Promise((resolve) => setImmediate(resolve));
    sockets.close();
    polling.close();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  };
}
