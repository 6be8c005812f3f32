<script setup lang="ts">
import { Plus, SkipForward } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { largestHand, padAllows, range, SUITS, type PadView, type RoundPlan } from '../../../shared/engine';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import { useToastsStore } from '../../stores/toasts';
import type { PadQueue } from './pad-queue';
import UnsavedNote from './UnsavedNote.vue';

/** Changes the cards or the trump of a round, skips it, or adds a round beside it. `first` is the one it opens on. */
const props = defineProps<{ first: number; pad: PadView; queue: PadQueue }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const toasts = useToastsStore();

const index = ref(props.first);
const isAdded = ref(false);

const round = computed(() => {
  const { results, round: open, plan } = props.pad;
  return results[index.value] ?? (open?.index === index.value ? open : plan[index.value]);
});
const most = computed(() => largestHand(props.pad.rules, props.pad.seating.length));
const hands = computed(() =>
  range(Math.max(most.value, round.value?.cards ?? 0)).map((step) => ({
    value: step + 1,
    label: String(step + 1),
    disabled: !padAllows(props.pad, { type: 'cards', round: index.value, cards: step + 1 }),
  })),
);
const trumps = computed(() =>
  [...SUITS, null].map((value) => ({
    value,
    label: value ? t(`cards.suits.${value}`) : t('pad.trump.none'),
  })),
);
const hasTrump = computed(() => padAllows(props.pad, { type: 'trump', round: index.value, trump: null }));
const canSkip = computed(() => padAllows(props.pad, { type: 'skip-round', round: index.value }));

/** A new round starts as a copy of this one. */
const additions = computed(() => {
  const { cards = 1, trump = null } = round.value ?? {};
  const copy = { cards: Math.min(cards, most.value), trump: trump === 'drawn' ? null : trump };
  return (['before', 'after'] as const)
    .map((place, step) => ({
      place,
      action: { type: 'add-round', round: index.value + step, ...copy } as const,
    }))
    .filter(({ action }) => padAllows(props.pad, action));
});

function setTrump(trump: RoundPlan['trump']): void {
  if (trump !== 'drawn') void props.queue.write({ type: 'trump', round: index.value, trump });
}

function add({ action }: (typeof additions.value)[number]): void {
  void props.queue.write(action);
  index.value = action.round;
  isAdded.value = true;
}

function skip(): void {
  toasts.show(t('pad.plan.skipped', { cards: t('common.cards', round.value?.cards ?? 0) }));
  void props.queue.write({ type: 'skip-round', round: index.value });
  emit('close');
}

watch(round, (now) => now || emit('close'));
</script>

<template>
  <BaseDialog
    :title="t('pad.round', { round: index + 1, rounds: pad.plan.length })"
    size="small"
    @close="emit('close')"
  >
    <div v-if="round" class="stack">
      <UnsavedNote :queue="queue" />
      <p v-if="isAdded" role="status">{{ t('pad.plan.added') }}</p>
      <SegmentedChoice
        class="hands"
        :label="t('pad.plan.cards')"
        :options="hands"
        :hint="hands.some(({ disabled }) => disabled) ? t('pad.plan.tooFew') : undefined"
        :model-value="round.cards"
        @update:model-value="queue.write({ type: 'cards', round: index, cards: $event })"
      />
      <SegmentedChoice
        v-if="hasTrump"
        class="trumps"
        :label="t('pad.plan.trump')"
        :options="trumps"
        :model-value="round.trump"
        @update:model-value="setTrump"
      />
      <div v-if="!isAdded && (canSkip || additions.length > 0)" class="ways">
        <BaseButton v-if="canSkip" :icon="SkipForward" @click="skip">{{ t('pad.plan.skip') }}</BaseButton>
        <BaseButton v-for="each in additions" :key="each.place" :icon="Plus" @click="add(each)">
          {{ t(`pad.plan.${each.place}`) }}
        </BaseButton>
      </div>
    </div>
    <template #actions>
      <BaseButton variant="primary" @click="emit('close')">{{ t('common.done') }}</BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
.hands :deep(.segments) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr));
}

.hands :deep(.segment) {
  padding-inline: 0;
  font-size: var(--text-l);
}

.trumps :deep(.segment) {
  padding-inline: 0.3em;
  text-transform: capitalize;
}

.ways {
  display: grid;
  gap: var(--space-2);
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}
</style>
