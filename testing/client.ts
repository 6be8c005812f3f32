import { WebSocket } from 'ws';
import { PROTOCOL, type Hello, type Reply, type Request, type Snapshot } from '../shared/protocol';
import { Player, type Condition } from './player';

export type Credentials = Partial<Pick<Hello, 'token' | 'secret' | 'code'>>;

/** The scripted player on a real WebSocket. Whatever it waits for rejects if the connection ends first. */
export class Client extends Player {
  readonly closed: Promise<number>;
  private readonly replies = new Map<number | null, (reply: Reply) => void>();
  private lastId = 0;

  private constructor(readonly socket: WebSocket) {
    super();
    socket.on('error', () => {});
    socket.on('message', (data: Buffer) => {
      const message = this.receive(data.toString());
      if (message.type !== 'reply') return;
      this.replies.get(message.id)?.(message);
      this.replies.delete(message.id);
    });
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

  /** The reply, refusal or not. */
  ask(request: Request): Promise<Reply> {
    const id = ++this.lastId;
    return this.whileOpen((resolve) => {
      this.replies.set(id, resolve);
      this.socket.send(JSON.stringify({ id, ...request }), () => {});
    });
  }

  async send(request: Request): Promise<unknown> {
    const { error, result } = await this.ask(request);
    if (error) throw new Error(`"${request.type}" was refused: ${error}`);
    return result;
  }

  /** Waits for a prompt, and bids this number. */
  async bid(bid: number): Promise<void> {
    const { prompt } = await this.until((snapshot) => snapshot.prompt);
    await this.send({ type: 'bid', prompt: prompt!.id, bid });
  }

  override until(condition: Condition): Promise<Snapshot> {
    if (this.snapshot && condition(this.snapshot)) return Promise.resolve(this.snapshot);
    return this.whileOpen((resolve) => void super.until(condition).then(resolve));
  }

  close(): void {
    this.socket.terminate();
  }

  private whileOpen<Value>(start: (resolve: (value: Value) => void) => void): Promise<Value> {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`The connection ended: ${this.bye ?? 'dropped'}`));
      if (this.socket.readyState === WebSocket.CLOSED) return fail();
      this.socket.setMaxListeners(0).once('close', fail);
      start((value) => {
        this.socket.off('close', fail);
        resolve(value);
      });
    });
  }
}
