<script setup lang="ts">
import { useTimeoutPoll } from '@vueuse/core';
import { computed, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ReplayPosition } from '../../../shared/review/replay';
import type { ReviewProgress } from '../../../shared/protocol/review';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import type { SheetPlayer } from '../../components/sheet/sheet-layout';
import EmptyNote from './EmptyNote.vue';
import SeatReview from './SeatReview.vue';
import WorkProgress from './WorkProgress.vue';

/** `ask` answers null when the host could not be asked. */
const { ask, players } = defineProps<{
  ask: () => Promise<ReviewProgress | null>;
  players: readonly SheetPlayer[];
}>();
defineEmits<{ replay: [position: ReplayPosition] }>();

const INTERVAL_MS = 400;

const { t } = useI18n();
const progress = shallowRef<ReviewProgress | null>(null);
const hasFailed = ref(false);
const chosen = ref(0);

const reviews = computed(() => progress.value?.players ?? []);
const options = computed(() =>
  reviews.value.map(({ seat, name }, value) => ({ value, label: name ?? players[seat]?.name ?? '' })),
);
const shown = computed(() => reviews.value[chosen.value]);

const { pause, resume } = useTimeoutPoll(follow, () => (progress.value ? INTERVAL_MS : 0));

async function follow(): Promise<void> {
  progress.value = await ask();
  hasFailed.value = progress.value?.failed ?? true;
  if (hasFailed.value || progress.value?.players) pause();
}

function retry(): void {
  hasFailed.value = false;
  progress.value = null;
  resume();
}
</script>

<template>
  <EmptyNote v-if="hasFailed" :text="t('review.failed')" can-retry @retry="retry" />
  <EmptyNote v-else-if="progress?.total === 0" :text="t('review.noRounds')" />
  <div v-else-if="shown" class="stack">
    <SegmentedChoice
      v-if="options.length > 1"
      v-model="chosen"
      hide-label
      :label="t('review.player')"
      :options="options"
    />
    <SeatReview :review="shown" @replay="$emit('replay', $event)" />
  </div>
  <WorkProgress
    v-else
    :label="t('review.working')"
    :done="progress?.done ?? 0"
    :total="progress?.total ?? 1"
  />
</template>
