import { join } from 'node:path';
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
  "connect-src 'self' http: ws:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY, 'X-Content-Type-Options': 'nosniff' };
/** Chromium's number for that error. */
const FILE_NOT_FOUND = -6;

/** Every part starts with a letter, a digit or `_`, so no path climbs out of the folder. */
const BUNDLED_PATH = /^(\/\w[\w.-]*)+$/;

/** Must be called before the app is ready. */
export function declareAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/**
 * Serves the bundled renderer. Pages from `file://` could read the whole disk, and send no Origin.
 * The newer `protocol.handle` loads Node's fetch and streams each file through it, which slows the start.
 */
export function serveApp(rendererDir: string): void {
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    const { pathname } = new URL(url);
    const path = pathname === '/' ? '/index.html' : pathname;
    const isBundled = url.startsWith(`${APP_ORIGIN}/`) && BUNDLED_PATH.test(path);
    respond(isBundled ? { path: join(rendererDir, path), headers: HEADERS } : { error: FILE_NOT_FOUND });
  });
}
