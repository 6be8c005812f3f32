<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { waitMs, type Snapshot } from '../../../shared/protocol';
import { useElapsed } from '../../components/base/timing';
import type { Posture } from './posture';
import RoundStage from './RoundStage.vue';
import StandingsStage from './StandingsStage.vue';

/** The table display while the pad keeps the score: the standings, then what to deal, then the bids. */
const { snapshot } = defineProps<{ snapshot: Snapshot; posture: Posture }>();

/** Real cards must be gathered and shuffled, so the standings can stay longer than between dealt rounds. */
const STANDINGS_HOLDS = 2;

const round = computed(() => snapshot.pad?.round ?? null);
const isUnbid = computed(() => round.value !== null && !round.value.hasBid.includes(true));

const isJustScored = ref(false);
watch(
  [() => round.value?.index ?? 0, isUnbid, () => round.value?.trump, () => round.value?.cards],
  ([index], [before]) => {
    isJustScored.value = index > before && isUnbid.value;
  },
);
const isSeen = useElapsed(() =>
  isJustScored.value ? STANDINGS_HOLDS * waitMs('round', snapshot.table.pace) : null,
);
</script>

<template>
  <StandingsStage v-if="isJustScored && !isSeen" :snapshot="snapshot" :is-flat="posture === 'flat'" />
  <RoundStage v-else-if="round" :round="round" :snapshot="snapshot" :posture="posture" />
</template>
