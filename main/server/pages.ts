import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { refuse } from './http';

/** A page's policies have no effect on these, and would only add to a phone's download. */
const NEVER_A_PAGE = /^\/assets\/[\w-]+\.(js|css|woff2)$/;

/** Safari 15 does not count a WebSocket as `'self'`, so the host's is named. */
function contentPolicy(host: string): string {
  return [
    "default-src 'self'",
    `connect-src 'self' ws://${host}`,
    "img-src 'self' data: blob:",
    // The video that keeps a display awake.
    'media-src data:',
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built renderer. The request's Host must have been checked. */
export function servePages(
  rendererDir: string,
): (request: IncomingMessage, response: ServerResponse) => void {
  const serve = sirv(rendererDir, {
    // Looks each file up when it is asked for. From a list, a file that a rebuild has removed would end the process.
    dev: true,
    gzip: true,
    etag: true,
    setHeaders: (response, path) => {
      // The names of built assets change with their content.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return (request, response) => {
    // No page needs a range, and sirv throws on a backward one.
    delete request.headers.range;
    if (!NEVER_A_PAGE.test(request.url ?? '')) {
      response.setHeader('Content-Security-Policy', contentPolicy(request.headers.host ?? ''));
      response.setHeader('Referrer-Policy', 'no-referrer');
    }
    serve(request, response, () => refuse(response, 404, 'not-found'));
  };
}
