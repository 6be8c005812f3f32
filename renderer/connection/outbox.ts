import type { ErrorCode, Reply, Request } from '../../shared/protocol';

/** The host's reply, or `no-connection` when none can come. */
export interface RequestResult {
  readonly error: ErrorCode | 'no-connection' | null;
  readonly result?: unknown;
}

export interface Outbox {
  request(request: Request): Promise<RequestResult>;
  receive(reply: Reply): void;
  connected(send: (text: string) => void): void;
  disconnected(): void;
  /** Gives up on everything that is waiting. */
  clear(): void;
}

interface PendingRequest {
  readonly request: Request;
  readonly resolve: (answer: RequestResult) => void;
  sent: boolean;
}

export const NO_CONNECTION: RequestResult = { error: 'no-connection' };
/** A tap just after a phone wakes waits for the connection, but not so long that its effect surprises. */
const WAIT_FOR_CONNECTION_MS = 4000;

/** These carry a prompt or a revision, so the host refuses a second copy. */
function isSafeToResend(request: Request): boolean {
  return (
    request.type === 'bid' ||
    request.type === 'play' ||
    (request.type === 'pad' && request.revision !== undefined)
  );
}

/** The first bid to arrive uses up the prompt, so after a break only the latest must be sent. */
function isReplacedBy(earlier: Request, later: Request): boolean {
  return earlier.type === 'bid' && later.type === 'bid' && earlier.prompt === later.prompt;
}

/** Pairs requests with their replies, across reconnections. */
export function createOutbox(): Outbox {
  const pending = new Map<number, PendingRequest>();
  let lastId = 0;
  let send: ((text: string) => void) | null = null;

  function settle(id: number, answer: RequestResult): void {
    pending.get(id)?.resolve(answer);
    pending.delete(id);
  }

  function post(entry: PendingRequest, id: number): void {
    if (!send) return;
    entry.sent = true;
    send(JSON.stringify({ ...entry.request, id }));
  }

  return {
    request: (request) =>
      new Promise((resolve) => {
        pending.forEach((earlier, id) => {
          if (isReplacedBy(earlier.request, request)) settle(id, { error: 'stale-prompt' });
        });
        const id = ++lastId;
        const entry: PendingRequest = { request, resolve, sent: false };
        pending.set(id, entry);
        post(entry, id);
        if (entry.sent || isSafeToResend(request)) return;
        setTimeout(() => {
          if (!entry.sent) settle(id, NO_CONNECTION);
        }, WAIT_FOR_CONNECTION_MS);
      }),
    receive({ id, error, result }) {
      if (id !== null) settle(id, { error, result });
    },
    connected(sendText) {
      send = sendText;
      pending.forEach(post);
    },
    disconnected() {
      send = null;
      pending.forEach(({ request, sent }, id) => {
        if (sent && !isSafeToResend(request)) settle(id, NO_CONNECTION);
      });
    },
    clear: () => pending.forEach((_, id) => settle(id, NO_CONNECTION)),
  };
}
