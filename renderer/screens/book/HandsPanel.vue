<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import { openRoundsSchema, type OpenRound } from '../../../shared/protocol/review';
import { useTableStore } from '../../stores/table';
import EmptyNote from './EmptyNote.vue';
import GameReplay from './GameReplay.vue';

/** The finished rounds of the game at the table. It opens at the latest. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const rounds = shallowRef<readonly OpenRound[] | null>(null);
const hasFailed = ref(false);
const roundsDone = computed(() => snapshot.game?.results.length ?? 0);
const latest = computed(() => rounds.value?.[rounds.value.length - 1]);
const fitsTable = computed(() =>
  rounds.value?.every(({ seating }) => Math.max(...seating) < snapshot.players.length),
);

async function load(): Promise<void> {
  const { result } =
    roundsDone.value > 0 ? await table.request({ type: 'rounds' }, { quiet: true }) : { result: [] };
  const { data } = openRoundsSchema.safeParse(result);
  hasFailed.value = !data;
  if (data) rounds.value = data;
}

watch(
  () => snapshot.table.gameId,
  () => (rounds.value = null),
);
watch([() => snapshot.table.gameId, roundsDone], load, { immediate: true });
</script>

<template>
  <GameReplay
    v-if="rounds && latest && fitsTable"
    :rounds="rounds"
    :players="snapshot.players"
    :from="{ round: latest.index, cardsPlayed: 0 }"
  />
  <EmptyNote v-else-if="hasFailed" :text="t('errors.no-connection')" can-retry @retry="load" />
  <EmptyNote v-else :text="rounds ? t('review.noRounds') : t('common.loading')" />
</template>
