import type { TableInfo } from '../protocol';
import type { Network } from './ports';
import type { Room } from './room';

function hasGuests({ viewers }: Room): boolean {
  return [...viewers].some(({ link }) => link.isRemote);
}

/** Docker or a VPN gives a machine an address even with its Wi-Fi off. A device that got in settles the doubt. */
export function networkState(room: Room): TableInfo['network'] {
  const { addresses } = room.ports.network();
  if (addresses.length === 0) return 'none';
  return addresses.every(({ isDoubtful }) => isDoubtful) && !hasGuests(room) ? 'doubtful' : 'up';
}

/** An address that was picked while nothing worked must not hide the hotspot that comes afterwards. */
export function forgetUselessPick(room: Room, before: Network['addresses']): void {
  const [best] = room.ports.network().addresses;
  const isNew = best && !best.isDoubtful && !before.some(({ address }) => address === best.address);
  if (isNew && room.state.address !== null && !hasGuests(room)) room.update({ address: null });
}
