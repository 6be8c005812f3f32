import { WebSocket } from 'ws';
import { quickMove } from '../../shared/bots';
import { parseHostMessage, PROTOCOL } from '../../shared/protocol';
import type { Hello, HostMessage, Reply, Request, Snapshot } from '../../shared/protocol';

export type Credentials = Pick<Hello, 'token' | 'secret' | 'code'>;
type Condition = (snapshot: Snapshot) => unknown;

/** The answer that a sensible player gives to the snapshot's prompt. */
export function answerTo({ prompt, game }: Snapshot): Request {
  const { id, choice } = prompt!;
  if (choice.kind === 'forehead-card') return { type: 'play', prompt: id };
  const move = game ? quickMove(game) : choice.options[0]!;
  return typeof move === 'number'
    ? { type: 'bid', prompt: id, bid: move }
    : { type: 'play', prompt: id, card: move };
}

/** Whether the table waits for this viewer. A sealed bid has a prompt too, to change it. */
export function mustAct({ prompt, game, pad }: Snapshot): boolean {
  const round = game?.round ?? pad?.round;
  return prompt !== null && !(round?.phase === 'bidding' && round.sealedBid !== null);
}

/** A scripted player, display or manager on a real WebSocket. It checks every message against the protocol. */
export class Client {
  snapshot!: Snapshot;
  token: string | undefined;
  bye: Extract<HostMessage, { type: 'bye' }> | null = null;
  /** Every message as it came. */
  readonly received: string[] = [];
  readonly closed: Promise<number>;
  private readonly replies = new Map<number | null, (reply: Reply) => void>();
  private readonly watchers = new Set<(snapshot: Snapshot) => void>();
  private lastId = 0;

  private constructor(readonly socket: WebSocket) {
    socket.on('error', () => {});
    socket.on('message', (data: Buffer) => this.receive(data.toString()));
    this.closed = new Promise((resolve) => socket.on('close', resolve));
  }

  /** Resolves with the first snapshot, or with the connection's end: then see `bye`. */
  static async open(origin: string, credentials: Credentials = {}): Promise<Client> {
    const client = new Client(new WebSocket(`${origin.replace('http', 'ws')}/ws`));
    client.token = credentials.token;
    client.socket.on('open', () => {
      client.socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL, ...credentials }));
    });
    await client.until(() => true).catch(() => {});
    return client;
  }

  get playerId(): string {
    return this.snapshot.players[this.snapshot.you.player!]!.id;
  }

  /** The reply, refusal or not. Rejects if the connection ends first. */
  ask(request: Request): Promise<Reply> {
    const id = ++this.lastId;
    return this.sendText(JSON.stringify({ id, ...request }), id);
  }

  /** Sends anything, and waits for the reply with this id. */
  sendText(text: string | Buffer, id: number | null): Promise<Reply> {
    return this.whileOpen((resolve) => {
      this.replies.set(id, resolve);
      this.socket.send(text, () => {});
    });
  }

  /** Throws on a refusal. */
  async send(request: Request): Promise<unknown> {
    const { error, result } = await this.ask(request);
    if (error) throw new Error(`"${request.type}" was refused: ${error}`);
    return result;
  }

  /** The first snapshot, from the current one on, that meets the condition. */
  until(condition: Condition): Promise<Snapshot> {
    if (this.snapshot && condition(this.snapshot)) return Promise.resolve(this.snapshot);
    return this.whileOpen((resolve) => {
      const stop = this.watch((snapshot) => {
        if (!condition(snapshot)) return;
        stop();
        resolve(snapshot);
      });
    });
  }

  watch(watcher: (snapshot: Snapshot) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Waits for this seat's turn, and makes a sensible move. */
  async move(): Promise<void> {
    await this.send(answerTo(await this.until(mustAct)));
  }

  /** Moves by itself whenever `when` holds, at once or after `pauseMs`. Returns the way to stop. */
  autoplay({ when = () => true, pauseMs = 0 }: { when?: Condition; pauseMs?: number } = {}): () => void {
    let answered = '';
    const play = (snapshot: Snapshot) => {
      if (!snapshot.prompt) answered = '';
      if (!mustAct(snapshot) || snapshot.prompt!.id === answered || !when(snapshot)) return;
      answered = snapshot.prompt!.id;
      const answer = () => void this.ask(answerTo(snapshot)).catch(() => {});
      if (pauseMs > 0) setTimeout(answer, pauseMs);
      else answer();
    };
    play(this.snapshot);
    return this.watch(play);
  }

  close(): void {
    this.socket.terminate();
  }

  private whileOpen<Value>(start: (resolve: (value: Value) => void) => void): Promise<Value> {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`The connection ended: ${this.bye?.reason ?? 'dropped'}`));
      if (this.socket.readyState === WebSocket.CLOSED) return fail();
      this.socket.setMaxListeners(0).once('close', fail);
      start((value) => {
        this.socket.off('close', fail);
        resolve(value);
      });
    });
  }

  private receive(text: string): void {
    this.received.push(text);
    const message = parseHostMessage(text);
    if (!message) throw new Error(`The host broke the protocol: ${text}`);
    if (message.type === 'seated') this.token = message.token;
    if (message.type === 'bye') this.bye = message;
    if (message.type === 'reply') {
      this.replies.get(message.id)?.(message);
      this.replies.delete(message.id);
    }
    if (message.type !== 'snapshot') return;
    this.snapshot = message;
    for (const watcher of [...this.watchers]) watcher(message);
  }
}
