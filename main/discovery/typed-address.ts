import { isIPv4, isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';

export interface TypedAddress {
  readonly host: string;
  /** Null when none was typed. */
  readonly port: number | null;
  readonly code?: string;
  readonly secret?: string;
}

const MAX_LENGTH = 500;
/** With a slash or the colon left out, and the https that phones and mail programs assume. */
const SCHEME = /^(?:https?|wss?)(?::\/*|\/+)/i;
const PARTS = /^(?<authority>[^/?#]+)(?<path>\/[^?#]*)?(?:\?(?<query>[^#]*))?(?:#(?<fragment>.*))?$/;
const HOST_AND_PORT = /^(?:\[(?<bracketed>[^\]]+)\]|(?<plain>[^:]+))(?::(?<port>\d*))?$/;
const HOST_NAME = /^[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*$/;

function readHost(text: string): string | null {
  // The decimal key of a Norwegian number pad types a comma.
  const host = text.replace(/,/g, '.').replace(/\.$/, '');
  if (/^[\d.]*$/.test(host)) {
    // A URL parser would read 010 as octal, and take 192.168.1 for 192.168.0.1.
    const decimal = host.replace(/\b0+(?=\d)/g, '');
    return isIPv4(decimal) ? decimal : null;
  }
  const name = domainToASCII(host);
  return HOST_NAME.test(name) && !isIPv4(name) ? name : null;
}

function readAuthority(authority: string): Pick<TypedAddress, 'host' | 'port'> | null {
  // A zone, as in fe80::1%wlan0, is more than a page can connect to.
  if (authority.includes('%')) return null;
  if (isIPv6(authority)) return { host: authority, port: null };
  const { bracketed, plain, port: digits } = HOST_AND_PORT.exec(authority)?.groups ?? {};
  const host = bracketed && isIPv6(bracketed) ? bracketed : readHost(plain ?? '');
  const port = digits ? Number(digits) : null;
  return host === null || port === 0 || (port ?? 0) > 65535 ? null : { host, port };
}

/** Reads an address as people type and paste it: with or without `http://`, the port or stray spaces. */
export function parseTypedAddress(typed: string): TypedAddress | 'empty' | 'malformed' {
  const text = typed.normalize('NFKC').replace(/[\s\p{Cf}]/gu, '');
  if (text === '') return 'empty';
  if (text.length > MAX_LENGTH) return 'malformed';
  const { authority, path, query, fragment } = PARTS.exec(text.replace(SCHEME, ''))?.groups ?? {};
  const isOtherScheme = path?.startsWith('//') && authority?.endsWith(':');
  const place = authority && !isOtherScheme ? readAuthority(authority) : null;
  if (!place) return 'malformed';
  const code = new URLSearchParams(query).get('code');
  const secret = new URLSearchParams(fragment).get('secret');
  return { ...place, ...(code && { code }), ...(secret && { secret }) };
}
