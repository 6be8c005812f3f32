import { get } from 'node:http';
import { isIPv6 } from 'node:net';
import type { FoundTable } from '../../shared/protocol/bridge';
import { infoSchema, parseJson } from '../../shared/protocol/messages';

export type InfoOutcome = FoundTable | 'refused' | 'no-answer' | 'not-a-table';

/** Long enough for TCP to send a lost first packet twice more. */
export const INFO_TIMEOUT_MS = 4000;
/** A real answer is under 2 kB. */
export const MAX_INFO_BYTES = 16 * 1024;

function outcomeOf({ code = '' }: NodeJS.ErrnoException): InfoOutcome {
  if (code === 'ECONNREFUSED') return 'refused';
  return code.startsWith('HPE_') || code === 'ECONNRESET' ? 'not-a-table' : 'no-answer';
}

/** Asks whatever listens there whether it is a table. Follows no redirect, and never rejects. */
export function fetchInfo(address: string, port: number, timeoutMs = INFO_TIMEOUT_MS): Promise<InfoOutcome> {
  const origin = `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  return new Promise((resolve) => {
    const request = get({ host: address, port, path: '/info', agent: false });
    // A limit on the whole exchange: a socket's own timeout starts over with every byte.
    const timer = setTimeout(() => finish('no-answer'), timeoutMs);

    function finish(outcome: InfoOutcome): void {
      clearTimeout(timer);
      request.destroy();
      resolve(outcome);
    }

    request.on('error', (error) => finish(outcomeOf(error)));
    request.on('response', (response) => {
      response.on('error', () => finish('not-a-table'));
      if (response.statusCode !== 200) return finish('not-a-table');
      let body = Buffer.alloc(0);
      response.on('data', (chunk: Buffer) => {
        body = Buffer.concat([body, chunk]);
        if (body.length > MAX_INFO_BYTES) finish('not-a-table');
      });
      response.on('end', () => {
        const { data: info } = infoSchema.safeParse(parseJson(body.toString()));
        finish(info ? { origin, info } : 'not-a-table');
      });
    });
  });
}
