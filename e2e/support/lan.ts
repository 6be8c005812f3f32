import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';

const ip = (command: string) => void execFileSync('ip', command.split(' '));

/** Past the test LAN's standing guests. */
let nextNumber = 100;

/** A machine of its own on the test LAN, whose network a test may unplug, renumber or spoil. */
export class Machine {
  address: string;
  private readonly name: string;

  /** It starts with its Wi-Fi off. */
  constructor() {
    if (!process.env.TEST_LAN) throw new Error('Machines exist only inside scripts/tools/test-lan');
    this.address = `10.77.0.${nextNumber}`;
    this.name = `m${process.pid}-${nextNumber++}`;
    ip(`netns add ${this.name}`);
    ip(`link add ${this.name} type veth peer name lan netns ${this.name}`);
    ip(`link set ${this.name} master lan up`);
    this.ip('link set lo up');
  }

  ip(...commands: string[]): void {
    for (const command of commands) ip(`-netns ${this.name} ${command}`);
  }

  /** With no gateway, as at a cabin. */
  connect(): void {
    this.ip(`address add ${this.address}/24 dev lan`, 'link set lan up');
  }

  disconnect(): void {
    this.ip('address flush dev lan', 'link set lan down');
  }

  changeAddress(): void {
    this.disconnect();
    this.address = `10.77.0.${nextNumber++}`;
    this.connect();
  }

  /** An adapter that is up and leads nowhere. */
  addAdapter(name: string, address: string, mac: string): void {
    this.ip(
      `link add ${name} address ${mac} type veth peer name ${name}-end`,
      `address add ${address} dev ${name}`,
      `link set ${name}-end up`,
      `link set ${name} up`,
    );
  }

  /** Drops this share of the packets in each direction. */
  losePackets(percent: number): void {
    const drop = (side: string) => `${side} "lan" numgen random mod 100 < ${percent} counter drop;`;
    this.nft(`table ip loss {
      chain in { type filter hook input priority 0; ${drop('iifname')} }
      chain out { type filter hook postrouting priority 0; ${drop('oifname')} }
    }`);
  }

  packetsLost(): number {
    const counters = this.run('nft', ['list', 'ruleset']).matchAll(/packets (\d+)/g);
    return [...counters].reduce((total, [, packets]) => total + Number(packets), 0);
  }

  nft(rules: string): void {
    execFileSync('ip', ['netns', 'exec', this.name, 'nft', rules]);
  }

  run(program: string, args: string[]): string {
    return execFileSync('ip', ['netns', 'exec', this.name, program, ...args], { encoding: 'utf8' });
  }

  spawn(program: string, args: string[], options: SpawnOptions = {}): ChildProcess {
    return spawn('ip', ['netns', 'exec', this.name, program, ...args], options);
  }

  remove(): void {
    ip(`link delete ${this.name}`);
    ip(`netns delete ${this.name}`);
  }
}

const FIND_WITH_ZEROCONF = `
import json, queue
from zeroconf import IPVersion, ServiceBrowser, Zeroconf
kind, names = '_bondebridge._tcp.local.', queue.Queue()
zeroconf = Zeroconf(ip_version=IPVersion.V4Only)
ServiceBrowser(zeroconf, kind, handlers=[lambda name, **rest: names.put(name)])
info = zeroconf.get_service_info(kind, names.get(timeout=30), timeout=30000)
txt = {key.decode(): (value or b'').decode() for key, value in info.properties.items()}
print(json.dumps({'addresses': info.parsed_addresses(), 'port': info.port, 'txt': txt}))
zeroconf.close()
`;

/** The first table that an independent mDNS implementation finds from this machine. */
export function findWithZeroconf(machine: Machine): unknown {
  return JSON.parse(machine.run('/usr/bin/python3', ['-c', FIND_WITH_ZEROCONF]));
}
