import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { APP_ORIGIN } from '../../shared/protocol/bridge';

const SCHEME = 'app';

/** A table may be at any address, but all that a page loads or runs is the app's own. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "manifest-src 'self'",
  "connect-src 'self' http: ws:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Every part starts with a letter, a digit or `_`, so no path climbs out of the folder. */
const BUNDLED_PATH = /^(\/\w[\w.-]*)+$/;

/** Must be called before the app is ready. */
export function declareAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** Serves the bundled renderer. Pages from `file://` could read the whole disk, and send no Origin. */
export function serveApp(rendererDir: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const path = pathname === '/' ? '/index.html' : pathname;
    const isBundled = url.startsWith(`${APP_ORIGIN}/`) && BUNDLED_PATH.test(path);
    const body = isBundled ? await readFile(join(rendererDir, path)).catch(() => null) : null;
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
