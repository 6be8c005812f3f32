import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { HEARTBEAT_MS, MAX_MESSAGE_BYTES } from '../../shared/protocol';
import { readBody, refuse, sendJson } from './http';
import { peerOf } from './origins';
import { Session, type SessionContext } from './session';

/** A client that has not asked for this long is gone. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

/** A browser silently repeats a call whose connection was reset, so a client may number its calls. */
function callNumber({ url = '' }: IncomingMessage): number | null {
  const [, digits] = /[?&]n=(\d+)/.exec(url) ?? [];
  return digits === undefined ? null : Number(digits);
}

/** One session's messages, kept until the client asks for them. */
class Mailbox {
  private readonly session: Session;
  private collected = 0;
  private lastPosted = -1;
  private messages: string[] = [];
  private bytes = 0;
  private waiting: { readonly response: ServerResponse; readonly timer: NodeJS.Timeout } | null = null;
  private isHungUp = false;
  private readonly silence = setTimeout(() => this.discard(), SILENCE_MS);

  constructor(
    context: SessionContext,
    request: IncomingMessage,
    private readonly forget: () => void,
  ) {
    this.session = new Session(context, {
      ...peerOf(request),
      waitingBytes: () => this.bytes,
      send: (text) => {
        this.bytes += text.length;
        // A snapshot and its reply go out together.
        if (this.messages.push(text) === 1) queueMicrotask(() => this.deliver());
      },
      hangUp: () => (this.isHungUp = true),
    });
  }

  get wasRefused(): boolean {
    return this.isHungUp;
  }

  post(text: string, call: number | null): void {
    if (call !== null && call <= this.lastPosted) return;
    this.lastPosted = call ?? this.lastPosted;
    this.session.receive(text);
  }

  collect(response: ServerResponse, call: number | null): void {
    // A repeated call means that the answer to the first was lost, with its messages.
    if (call !== null && call !== this.collected) {
      this.discard();
      return refuse(response, 404, 'no-such-session');
    }
    this.collected++;
    this.deliver();
    this.silence.refresh();
    this.waiting = { response, timer: setTimeout(() => this.deliver(), HEARTBEAT_MS) };
    if (this.messages.length > 0) this.deliver();
  }

  discard(): void {
    clearTimeout(this.silence);
    this.forget();
    this.session.end();
    this.deliver();
  }

  private deliver(): void {
    if (!this.waiting) return;
    const { response, timer } = this.waiting;
    this.waiting = null;
    clearTimeout(timer);
    sendJson(response, 200, { messages: this.messages });
    this.messages = [];
    this.bytes = 0;
    if (this.isHungUp) this.discard();
  }
}

export interface Polling {
  /** `sessionId` is empty for `/poll` itself. */
  handle(request: IncomingMessage, response: ServerResponse, sessionId: string): Promise<void>;
  close(): void;
}

/** The plain http transport, for browsers whose WebSocket does not get through. */
export function servePolling(context: SessionContext): Polling {
  const mailboxes = new Map<string, Mailbox>();

  function open(request: IncomingMessage, response: ServerResponse): void {
    const id = randomBytes(16).toString('hex');
    const mailbox = new Mailbox(context, request, () => mailboxes.delete(id));
    if (mailbox.wasRefused) {
      mailbox.discard();
      return refuse(response, 429, 'too-many-connections');
    }
    mailboxes.set(id, mailbox);
    sendJson(response, 200, { session: id });
  }

  return {
    async handle(request, response, sessionId) {
      if (sessionId === '' && request.method === 'POST') return open(request, response);
      const mailbox = mailboxes.get(sessionId);
      if (!mailbox) return refuse(response, 404, 'no-such-session');
      if (request.method === 'GET') return mailbox.collect(response, callNumber(request));
      if (request.method !== 'POST') return refuse(response, 405, 'wrong-method');
      const text = await readBody(request, response, MAX_MESSAGE_BYTES);
      if (text === null) return;
      mailbox.post(text, callNumber(request));
      sendJson(response, 200, {});
    },
    close: () => mailboxes.forEach((mailbox) => mailbox.discard()),
  };
}
