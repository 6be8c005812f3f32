import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Rules } from '../shared/engine';
import type { RequestOf } from '../shared/protocol';
import { Client, type Credentials } from './client';
import { requestsToStart } from './player';

const COMMAND = join(import.meta.dirname, '../out/main/cli.js');

export interface HostSettings {
  /** Loopback by default. On the test LAN, `10.77.0.1` gives pages the limits of plain http. */
  bind?: string;
  /** A new temporary folder by default, which is removed at the end. */
  dataDir?: string;
  /** What runs in place of the built command. `host` and its flags follow. */
  command?: readonly [string, ...string[]];
  /** Opens a message channel to the process. */
  ipc?: boolean;
}

/** The built `bondebridge host` in a process of its own, with a scripted manager, at the pace `instant`. */
export class TestHost {
  origin = '';
  manageUrl = '';
  secret = '';
  manager!: Client;
  process!: ChildProcess;
  readonly dataDir: string;
  private clients: Client[] = [];

  private constructor(private readonly settings: HostSettings) {
    this.dataDir = settings.dataDir ?? mkdtempSync(join(tmpdir(), 'bondebridge-test-'));
  }

  static async start(settings: HostSettings = {}): Promise<TestHost> {
    const host = new TestHost(settings);
    await host.launch('0');
    await host.configure({ pace: 'instant' });
    return host;
  }

  get displayUrl(): string {
    return `${this.origin}/?display`;
  }

  /** A connection with no seat, unless a token is given. */
  async connect(credentials?: Credentials): Promise<Client> {
    const client = await Client.open(this.origin, credentials);
    this.clients.push(client);
    return client;
  }

  /** Scripted players take the next seats. They move when told to: see `move` and `autoplay`. */
  async seat(...names: string[]): Promise<Client[]> {
    const players = [];
    for (const name of names) {
      const player = await this.connect({ code: this.manager.snapshot.table.code ?? undefined });
      await player.send({ type: 'join', name });
      players.push(player);
    }
    await this.manager.send({ type: 'ping' });
    return players;
  }

  async configure(settings: Omit<RequestOf<'configure'>, 'type'>): Promise<void> {
    await this.manager.send({ type: 'configure', ...settings });
  }

  /** Starts with these changes to the standard rules. The last seat deals, so the first one leads. */
  async startGame(rules: Partial<Rules> = {}): Promise<void> {
    for (const request of requestsToStart(this.manager.snapshot, rules)) await this.manager.send(request);
  }

  /** As a power cut would. */
  async kill(): Promise<void> {
    if (this.process.exitCode === null && this.process.signalCode === null) {
      this.process.kill('SIGKILL');
      await once(this.process, 'exit');
    }
    for (const client of this.clients) client.close();
    this.clients = [];
  }

  /** Kills the host if it runs, and starts it on the same folder and port. Scripted players must connect again. */
  async restart(): Promise<void> {
    await this.kill();
    await this.launch(new URL(this.origin).port);
  }

  async stop(): Promise<void> {
    await this.kill();
    if (!this.settings.dataDir) rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 10 });
  }

  private async launch(port: string): Promise<void> {
    const flags = [
      '--port',
      port,
      '--bind',
      this.settings.bind ?? '127.0.0.1',
      '--data',
      this.dataDir,
      '--no-mdns',
    ];
    const [program, ...words] = this.settings.command ?? [process.execPath, COMMAND];
    this.process = spawn(program, [...words, 'host', ...flags], {
      // Or it would ask the real machine not to sleep.
      env: { ...process.env, DBUS_SYSTEM_BUS_ADDRESS: 'disabled:' },
      stdio: ['ignore', 'pipe', 'inherit', ...(this.settings.ipc ? (['ipc'] as const) : [])],
    });
    this.manageUrl = await new Promise((resolve, reject) => {
      this.process.on('exit', (code) => reject(new Error(`The host ended with ${code}`)));
      createInterface(this.process.stdout!).on('line', (line) => {
        const [url] = /http:\S+#secret=\w+/.exec(line) ?? [];
        if (url) resolve(url);
      });
    });
    const { origin, hash } = new URL(this.manageUrl);
    this.origin = origin;
    this.secret = hash.replace('#secret=', '');
    this.manager = await this.connect({ secret: this.secret });
  }
}
