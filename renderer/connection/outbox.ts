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

interface Letter {
  readonly request: Request;
  readonly resolve: (answer: RequestResult) => void;
  sent: boolean;
}

export const NO_CONNECTION: RequestResult = { error: 'no-connection' };
/** A tap just after a phone wakes waits for the connection, but not so long that its effect surprises. */
const PATIENCE_MS = 4000;

/** These name the state that they answer, so the host refuses a second copy. */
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
  const letters = new Map<number, Letter>();
  let lastId = 0;
  let send: ((text: string) => void) | null = null;

  function settle(id: number, answer: RequestResult): void {
    letters.get(id)?.resolve(answer);
    letters.delete(id);
  }

  function post(letter: Letter, id: number): void {
    if (!send) return;
    letter.sent = true;
    send(JSON.stringify({ ...letter.request, id }));
  }

  return {
    request: (request) =>
      new Promise((resolve) => {
        letters.forEach((earlier, id) => {
          if (isReplacedBy(earlier.request, request)) settle(id, { error: 'stale-prompt' });
        });
        const id = ++lastId;
        const letter: Letter = { request, resolve, sent: false };
        letters.set(id, letter);
        post(letter, id);
        if (letter.sent || isSafeToResend(request)) return;
        setTimeout(() => {
          if (!letter.sent) settle(id, NO_CONNECTION);
        }, PATIENCE_MS);
      }),
    receive({ id, error, result }) {
      if (id !== null) settle(id, { error, result });
    },
    connected(sendText) {
      send = sendText;
      letters.forEach(post);
    },
    disconnected() {
      send = null;
      letters.forEach(({ request, sent }, id) => {
        if (sent && !isSafeToResend(request)) settle(id, NO_CONNECTION);
      });
    },
    clear: () => letters.forEach((_, id) => settle(id, NO_CONNECTION)),
  };
}
