import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

interface Pair {
  readonly phone: Socket;
  readonly host: Socket;
  /** Which directions lose what is sent, without either end being told. */
  lost: 'nothing' | 'replies' | 'everything';
}

/** Stands between one device and the host, on loopback, and fails in the ways that Wi-Fi does. */
export class Relay {
  origin = '';
  /** What happens to new WebSockets. Plain http is not affected. */
  sockets: 'pass' | 'refuse' | 'hang' = 'pass';
  private isInRange = true;
  private readonly pairs = new Set<Pair>();
  private readonly server = createServer((phone) => this.accept(phone));

  private constructor(private readonly target: URL) {}

  static async to(origin: string): Promise<Relay> {
    const relay = new Relay(new URL(origin));
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.origin = `http://127.0.0.1:${(relay.server.address() as AddressInfo).port}`;
    return relay;
  }

  /** The open connections go dead and still look open. New ones work. */
  silence(lost: Pair['lost'] = 'everything'): void {
    for (const pair of this.pairs) pair.lost = lost;
  }

  leaveRange(): void {
    this.isInRange = false;
    for (const { phone, host } of this.pairs) [phone, host].forEach((end) => end.destroy());
    this.pairs.clear();
  }

  returnToRange(): void {
    this.isInRange = true;
  }

  close(): void {
    this.leaveRange();
    this.server.close();
  }

  private accept(phone: Socket): void {
    phone.on('error', () => {});
    if (!this.isInRange) return void phone.destroy();
    const host = connect(Number(this.target.port), this.target.hostname).on('error', () => {});
    const pair: Pair = { phone, host, lost: 'nothing' };
    this.pairs.add(pair);
    phone.on('data', (data) => {
      const isSocket = data.toString('latin1').startsWith('GET /ws ');
      if (isSocket && this.sockets === 'refuse') return void phone.destroy();
      if (isSocket && this.sockets === 'hang') pair.lost = 'everything';
      if (pair.lost !== 'everything') host.write(data);
    });
    host.on('data', (data) => pair.lost === 'nothing' && phone.write(data));
    phone.on('close', () => pair.lost !== 'everything' && host.end());
    host.on('close', () => pair.lost === 'nothing' && phone.end());
  }
}
