import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

export interface LanAddress {
  readonly address: string;
  readonly adapter: string;
  /** It looks like a virtual adapter's, or like one that found no network. */
  readonly isDoubtful?: boolean;
}

type Adapters = NodeJS.Dict<readonly NetworkInterfaceInfo[]>;

/** No operating system tells Node when an address comes or goes. */
const POLL_MS = 2000;

const VIRTUAL_NAME =
  /^(docker|br-[0-9a-f]{12}|veth|virbr|vboxnet|vmnet|vmenet|bridge1\d\d|vnic|lxc|lxd|incus|podman|cni|flannel|awdl|llw)|virtualbox|vmware|hyper-v|parallels|wsl|loopback|bluetooth/i;
const TUNNEL_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|gpd|cscotun|nordlynx|proton)|vpn|wireguard|tailscale|zerotier|hamachi|mullvad|anyconnect|warp/i;
/** Hyper-V names the real network so too, once a virtual switch has taken over its adapter. */
const EXTERNAL_SWITCH_NAME = /^vEthernet \(.*(external|ekstern|bridge)/i;
const WIRELESS_NAME = /^(wl|en0$)|wi-?fi|wlan|trådløs/i;

/** Windows calls many virtual adapters just "Ethernet 2", so only the MAC address gives them away. */
const VIRTUAL_MAC_PREFIXES = [
  '02:42:', // Docker
  '0a:00:27:', // VirtualBox, host-only
  '00:50:56:c0:', // VMware, the host's side
  '00:15:5d:', // Hyper-V and WSL
  '00:1c:42:00:00:', // Parallels, the host's side
  '00:ff:', // TAP-Windows
  '00:05:9a:', // Cisco's VPN
  '00:09:0f:', // Fortinet's VPN
];
/** A tunnel has no link layer. */
const NO_MAC = '00:00:00:00:00:00';

const HOME_NETWORK = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
const SELF_ASSIGNED = /^169\.254\./;
const VIRTUALBOX_NETWORK = /^192\.168\.56\./;
/** What a machine calls itself on an IPv6-only network (RFC 7335). Nobody else can reach it. */
const TRANSLATED = /^192\.0\.0\.[0-7]$/;

/** It takes both name and address, since virtual machines use the same of either. */
const OWN_HOTSPOTS = [
  // Windows: "Local Area Connection* 2", or the same in another language.
  { name: /\* ?\d+$/, address: /^192\.168\.137\.1$/ },
  // macOS: its virtual machines start at 192.168.64.1.
  { name: /^bridge1\d\d$/, address: /^192\.168\.[2-9]\.1$/ },
  // Linux, by NetworkManager.
  { name: /^(wl|ap\d)/, address: /^10\.42\.\d+\.1$/ },
];

function isOwnHotspot(adapter: string, info: NetworkInterfaceInfo): boolean {
  return OWN_HOTSPOTS.some(({ name, address }) => name.test(adapter) && address.test(info.address));
}

function isVirtual(adapter: string, { mac, netmask }: NetworkInterfaceInfo): boolean {
  if (EXTERNAL_SWITCH_NAME.test(adapter)) return false;
  return (
    VIRTUAL_NAME.test(adapter) ||
    TUNNEL_NAME.test(adapter) ||
    mac === NO_MAC ||
    netmask === '255.255.255.255' ||
    VIRTUAL_MAC_PREFIXES.some((prefix) => mac.toLowerCase().startsWith(prefix))
  );
}

function isDoubtful(adapter: string, info: NetworkInterfaceInfo): boolean {
  if (isOwnHotspot(adapter, info)) return false;
  return (
    isVirtual(adapter, info) || SELF_ASSIGNED.test(info.address) || VIRTUALBOX_NETWORK.test(info.address)
  );
}

/** Each sign against an address outweighs all the later ones together. */
function doubtAbout(adapter: string, info: NetworkInterfaceInfo): number {
  // Whoever switches a hotspot on means the phones to use it.
  if (isOwnHotspot(adapter, info)) return -1;
  const signs = [
    isVirtual(adapter, info),
    SELF_ASSIGNED.test(info.address),
    VIRTUALBOX_NETWORK.test(info.address),
    !HOME_NETWORK.test(info.address),
    // Phones are on Wi-Fi, which need not be the network that a cable leads to.
    !WIRELESS_NAME.test(adapter),
  ];
  return signs.reduce((doubt, sign) => 2 * doubt + Number(sign), 0);
}

/** The default route plays no part: a VPN takes it, and a cabin's network may have none. */
export function rankAddresses(adapters: Adapters): LanAddress[] {
  return Object.entries(adapters)
    .flatMap(([adapter, infos = []]) =>
      infos
        .filter(
          ({ family, internal, address }) => family === 'IPv4' && !internal && !TRANSLATED.test(address),
        )
        .map((info) => ({ info, adapter, doubt: doubtAbout(adapter, info) })),
    )
    .sort((one, other) => one.doubt - other.doubt)
    .map(({ info, adapter }) => ({
      address: info.address,
      adapter,
      ...(isDoubtful(adapter, info) && { isDoubtful: true }),
    }));
}

/** This machine's IPv4 addresses, first the one that a phone in the room most likely reaches. */
export function rankedAddresses(): LanAddress[] {
  try {
    return rankAddresses(networkInterfaces());
  } catch {
    // The call fails while an adapter is being removed, and in some sandboxes.
    return [];
  }
}

/** Calls the listener whenever the ranked addresses change. Returns a function that stops it. */
export function watchAddresses(listener: (addresses: LanAddress[]) => void): () => void {
  let known = JSON.stringify(rankedAddresses());
  const timer = setInterval(() => {
    const addresses = rankedAddresses();
    if (JSON.stringify(addresses) === known) return;
    known = JSON.stringify(addresses);
    listener(addresses);
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
