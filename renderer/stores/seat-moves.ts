import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { MAX_SEAT_MOVES, type SeatMove } from '../../shared/protocol';
import { deviceStorage, tabStorage, type SafeStorage } from '../connection/storage';

const idsIn = (storage: SafeStorage, key: string): string[] | undefined => storage.read(key)?.split(' ');

function remember(storage: SafeStorage, key: string, moves: readonly SeatMove[]): void {
  const ids = [...(idsIn(storage, key) ?? []), ...moves.map(({ id }) => id)];
  storage.write(key, ids.slice(-2 * MAX_SEAT_MOVES).join(' '));
}

/** The seats that have gone to another device or tab, until this screen has told of them. */
export const useSeatMovesStore = defineStore('seat-moves', () => {
  const untold = shallowRef<readonly SeatMove[]>([]);
  /** This device's own. They stay on screen until they are dismissed, also through a reload. */
  const lost = shallowRef<readonly SeatMove[]>([]);
  let seen = idsIn(tabStorage, 'seenMoves');

  function see(moves: readonly SeatMove[]): void {
    const isLoss = ({ wasYours, kind }: SeatMove): boolean => wasYours === true && kind !== 'returned';
    const losses = moves.filter(
      (move) =>
        isLoss(move) &&
        lost.value.every(({ id }) => id !== move.id) &&
        !idsIn(deviceStorage, 'dismissedMoves')?.includes(move.id),
    );
    if (losses.length > 0) lost.value = [...lost.value, ...losses];

    const fresh = moves.filter(({ id }) => !seen?.includes(id));
    if (seen && fresh.length === 0) return;
    // A tab that has only just come is not told what happened before.
    if (seen) untold.value = [...untold.value, ...fresh.filter((move) => !isLoss(move))];
    remember(tabStorage, 'seenMoves', fresh);
    seen = idsIn(tabStorage, 'seenMoves');
  }

  function dismissLost(): void {
    remember(deviceStorage, 'dismissedMoves', lost.value);
    lost.value = [];
  }

  /** Another tab of this browser has lost its seat since this one was opened. */
  const hasReplacedTab = ref(false);
  useEventListener('storage', ({ key }) => (hasReplacedTab.value ||= key?.endsWith('.replacedAt') === true));
  const tellOtherTabs = (): void => deviceStorage.write('replacedAt', String(Date.now()));

  return { untold, lost, hasReplacedTab, see, dismissLost, tellOtherTabs };
});
