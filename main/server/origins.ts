import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { APP_ORIGIN } from '../../shared/protocol/bridge';

/** A bare name, or one under an ending that only a home network hands out. */
const LOCAL_NAME = /^[\w-]+(\.(local|localhost|localdomain|lan|home|home\.arpa|internal|fritz\.box))?\.?$/i;
const NAME_AND_PORT = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d{1,5})?$/i;

/** A web site can point its own name at the host's address, so names from the internet are refused. */
function isLocalHost(host: string): boolean {
  const [, bracketed, plain] = NAME_AND_PORT.exec(host) ?? [];
  const name = bracketed ?? plain;
  return name !== undefined && (isIP(name) !== 0 || LOCAL_NAME.test(name));
}

/** Programs send no Origin. A browser's must be the host's own page or the desktop app. */
export function isWelcome({ headers: { host, origin } }: Pick<IncomingMessage, 'headers'>): boolean {
  if (host === undefined || !isLocalHost(host)) return false;
  return (
    origin === undefined || origin === APP_ORIGIN || origin.toLowerCase() === `http://${host.toLowerCase()}`
  );
}

export function peerOf({ socket }: IncomingMessage): { address: string; isRemote: boolean } {
  const address = socket.remoteAddress ?? '';
  return { address, isRemote: address !== socket.localAddress };
}
