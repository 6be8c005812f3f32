import { defineStore } from 'pinia';
import { computed } from 'vue';
import { dealKey, type Snapshot } from '../../shared/protocol';
import { useLasting } from '../components/base/timing';
import { isYourTurn, playsInRound } from '../round/events';
import { useTableStore } from './table';

const PATIENCE_MS = 20_000;

/** Names what a table with dealt cards waits for. Sealed bids are one wait, however many have come in. */
function waitOf(snapshot: Snapshot | null): string | null {
  const round = snapshot?.game?.round;
  if (!round || snapshot.awaited.length === 0) return null;
  return [dealKey(snapshot), round.phase, round.turn, playsInRound(round).length].join('/');
}

/** The gentle reminder that comes once in a long wait. Nobody is awaited in a pause, so none comes then. */
export const useNudgeStore = defineStore('nudge', () => {
  const table = useTableStore();
  const isDue = useLasting(() => (table.status === 'connected' ? waitOf(table.snapshot) : null), PATIENCE_MS);
  const isForYou = computed(() => isDue.value && table.snapshot !== null && isYourTurn(table.snapshot));
  return { isDue, isForYou };
});
