import { computed, onMounted, ref, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import { lastResultSchema, type LastResult } from '../../../shared/protocol/last-game';
import type { SheetPlayer } from '../../components/sheet/sheet-layout';
import { i18n } from '../../i18n';
import { useTableStore } from '../../stores/table';

export interface LastGame {
  readonly game: ShallowRef<LastResult | null>;
  readonly players: ComputedRef<SheetPlayer[]>;
  /** Why the host did not tell. */
  readonly problem: Ref<string | null>;
  readonly load: () => Promise<void>;
}

/** This device's latest finished game, whatever is at the table now. */
export function useLastGame(): LastGame {
  const table = useTableStore();
  const game = shallowRef<LastResult | null>(null);
  const problem = ref<string | null>(null);
  const players = computed(
    () => game.value?.players.map((each, seat) => ({ ...each, look: each.look ?? seat })) ?? [],
  );

  async function load(): Promise<void> {
    problem.value = null;
    const { result, error } = await table.request({ type: 'last-game', part: 'result' }, { quiet: true });
    game.value = lastResultSchema.safeParse(result).data ?? null;
    if (!game.value) problem.value = i18n.global.t(`errors.${error ?? 'host-error'}`);
  }

  onMounted(load);
  return { game, players, problem, load };
}
