import { tidyWifi, type TableInfo, type Wifi } from '../protocol';
import type { LocalNetwork } from './ports';
import type { TableContext } from './context';

/** The picked address while it exists, else the likeliest, else this machine alone. */
export function tableOrigin({ ports, state }: TableContext): string {
  const { port, addresses } = ports.network();
  const chosen = addresses.find(({ address }) => address === state.address) ?? addresses[0];
  return `http://${chosen?.address ?? '127.0.0.1'}:${port}`;
}

export function joinUrl(table: TableContext): string {
  const { code } = table.state;
  return `${tableOrigin(table)}/${code === null ? '' : `?code=${code}`}`;
}

function hasRemoteViewers({ viewers }: TableContext): boolean {
  return [...viewers].some(({ link }) => link.isRemote);
}

/** Docker or a VPN gives a machine an address even with its Wi-Fi off. A device that got in settles the doubt. */
export function networkState(table: TableContext): TableInfo['network'] {
  const { addresses } = table.ports.network();
  if (addresses.length === 0) return 'none';
  return addresses.every(({ isDoubtful }) => isDoubtful) && !hasRemoteViewers(table) ? 'doubtful' : 'up';
}

/** An address that was picked while nothing worked must not hide the hotspot that comes afterwards. */
function forgetStaleAddress(table: TableContext, before: LocalNetwork['addresses']): void {
  const [best] = table.ports.network().addresses;
  const isNew = best && !best.isDoubtful && !before.some(({ address }) => address === best.address);
  if (isNew && table.state.address !== null && !hasRemoteViewers(table)) table.update({ address: null });
}

/** Homes share address ranges, so no address can tell which Wi-Fi this is. After any change, the host must say. */
export function followNetwork(table: TableContext, before: LocalNetwork['addresses']): void {
  const listed = (addresses: LocalNetwork['addresses']): string =>
    String(addresses.map(({ address }) => address).sort());
  if (listed(before) !== listed(table.ports.network().addresses)) table.isWifiConfirmed = false;
  forgetStaleAddress(table, before);
}

export function setWifi(table: TableContext, wifi: Wifi | null): null {
  table.isWifiConfirmed = true;
  return table.update({ wifi: wifi && tidyWifi(wifi) });
}
