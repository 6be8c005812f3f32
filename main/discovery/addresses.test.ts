import { expect, test } from 'vitest';
import { rankAddresses } from './addresses';

const REAL_MAC = 'a4:83:e7:12:34:56';
const NO_MAC = '00:00:00:00:00:00';

type Adapter = readonly [name: string, address: string, mac?: string];

function rankedInFull(adapters: readonly Adapter[]) {
  const entries = adapters.map(([name, address, mac = REAL_MAC]) => {
    const family = address.includes(':') ? 'IPv6' : 'IPv4';
    return [name, [{ address, mac, family, netmask: '255.255.255.0', internal: name === 'lo' }]];
  });
  return rankAddresses(Object.fromEntries(entries));
}

const ranked = (adapters: readonly Adapter[]) => rankedInFull(adapters).map(({ adapter }) => adapter);

const DECOYS: readonly Adapter[] = [
  ['docker0', '172.17.0.1', '02:42:ac:11:00:01'],
  ['docker0', '172.17.0.1'],
  ['br-0a1b2c3d4e5f', '172.18.0.1'],
  ['virbr0', '192.168.122.1'],
  ['vboxnet0', '192.168.56.1'],
  ['Ethernet 2', '192.168.99.1', '0A:00:27:00:00:05'],
  ['Ethernet 3', '192.168.56.1'],
  ['VMware Network Adapter VMnet8', '192.168.80.1'],
  ['vEthernet (WSL)', '172.24.16.1', '00:15:5d:01:02:03'],
  ['vEthernet (Default Switch)', '172.30.0.1'],
  ['bridge100', '192.168.64.1'],
  ['tun0', '10.8.0.2', NO_MAC],
  ['utun4', '10.2.0.2', NO_MAC],
  ['office', '10.9.0.2', NO_MAC],
  ['Lokal tilkobling', '10.8.0.6', '00:ff:12:34:56:78'],
  ['Tailscale', '100.101.102.103'],
  ['Local Area Connection* 1', '169.254.7.7'],
  ['vEthernet (Internal)', '192.168.137.1'],
  ['Wi-Fi 2', '169.254.10.20'],
];

const REAL: readonly Adapter[] = [
  ['wlp3s0', '192.168.1.20'],
  ['Wi-Fi', '10.0.0.7'],
  ['en0', '172.20.10.2'],
  ['eth0', '10.77.0.1'],
  ['br0', '192.168.0.3'],
  ['Ethernet', '192.168.10.4'],
  ['vEthernet (External)', '192.168.1.9', '00:15:5d:01:02:03'],
];

test.each(DECOYS)('any real adapter comes before %s at %s', (...decoy) => {
  for (const real of REAL) expect(ranked([decoy, real])).toEqual([real[0], decoy[0]]);
});

const HOTSPOTS: readonly Adapter[] = [
  ['Local Area Connection* 10', '192.168.137.1'],
  ['Lokal tilkobling* 2', '192.168.137.1'],
  ['bridge100', '192.168.2.1'],
  ['bridge101', '192.168.3.1'],
  ['wlp2s0', '10.42.0.1'],
];

test.each(HOTSPOTS)('the laptop’s own hotspot on %s comes first', (...hotspot) => {
  for (const other of [...REAL, ...DECOYS])
    expect(rankedInFull([other, hotspot])[0]).toEqual({ adapter: hotspot[0], address: hotspot[1] });
});

test('every decoy is marked as doubtful, and no real network', () => {
  const isDoubtful = (adapter: Adapter) => rankedInFull([adapter])[0]!.isDoubtful;
  expect(DECOYS.filter(isDoubtful)).toEqual(DECOYS);
  expect(REAL.filter(isDoubtful)).toEqual([]);
});

test('a Mac’s address on an IPv6-only network is left out', () => {
  expect(ranked([['en0', '192.0.0.2']])).toEqual([]);
});

test('a real adapter with a public or self-assigned address still beats a virtual one', () => {
  expect(ranked([DECOYS[0]!, ['eth1', '169.254.3.4'], ['eth0', '203.0.113.7']])).toEqual([
    'eth0',
    'eth1',
    'docker0',
  ]);
});

test('Wi-Fi comes before a cable', () => {
  expect(
    ranked([
      ['eth0', '192.168.2.2'],
      ['wlan0', '10.0.0.2'],
    ]),
  ).toEqual(['wlan0', 'eth0']);
});

test('loopback and IPv6 are left out', () => {
  expect(
    ranked([
      ['lo', '127.0.0.1'],
      ['wlan0', 'fe80::1'],
    ]),
  ).toEqual([]);
});
