import { computed, type ComputedRef } from 'vue';
import { useLasting } from '../../components/base/timing';
import { useTableStore } from '../../stores/table';
import type { PadQueue } from './pad-queue';

/** A host that is there answers well within this. */
const PATIENCE_MS = 1000;

/** Whether the host is out of reach, which a connection that still looks open may not know yet. */
export function useHostSilent(queue: PadQueue): ComputedRef<boolean> {
  const table = useTableStore();
  const isOverdue = useLasting(() => queue.unsaved.value > 0, PATIENCE_MS);
  return computed(() => isOverdue.value || table.status !== 'connected');
}
