<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, sum, type Arrival, type GameView } from '../../shared/engine';
import { MAX_ADJUSTMENT, MAX_NAME_LENGTH } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import SelectField from '../components/base/SelectField.vue';
import TextField from '../components/base/TextField.vue';
import { parseWholeNumber } from '../components/base/fields';
import { isolate } from '../components/base/names';
import { formatPoints } from '../components/sheet/points';

/** Where a latecomer sits, and what they start with. */
const props = defineProps<{
  sheet: Pick<GameView, 'seating' | 'totals' | 'results'>;
  players: readonly { readonly name: string }[];
  /** The latecomer has given their own name. */
  isNamed?: boolean;
  /** The column of someone who has left and goes by this name. */
  returnerNamed?: (name: string) => number | undefined;
  /** Gives the refusal, or null. */
  send: (arrival: Arrival & { name: string }) => Promise<string | null>;
}>();
const emit = defineEmits<{ seated: [] }>();
const { t } = useI18n();

const name = ref('');
const typedStart = ref<string | null>(null);
const after = ref(0);
const refusal = ref<string | null>(null);
const isSending = ref(false);

const seats = computed(() =>
  props.sheet.seating.map((value) => ({ value, label: at(props.players, value).name })),
);
const returner = computed(() => props.returnerNamed?.(name.value));
/** Someone who returns goes on from their own total, unless another is typed. */
const usual = computed(() => props.sheet.totals[returner.value ?? -1] ?? 0);
const start = computed({
  get: () => typedStart.value ?? String(usual.value),
  set: (text) => (typedStart.value = text),
});
const limits = computed(() => ({ least: usual.value - MAX_ADJUSTMENT, most: usual.value + MAX_ADJUSTMENT }));
const points = computed(() => parseWholeNumber(start.value, limits.value.least, limits.value.most));
const startHint = computed(() => {
  const player = props.players[returner.value ?? -1];
  return (
    player && t('pad.players.returns', { name: isolate(player.name), points: formatPoints(usual.value) })
  );
});
const fairStarts = computed(() => {
  const totals = props.sheet.seating.map((player) => at(props.sheet.totals, player));
  return { lowest: Math.min(...totals), average: Math.round(sum(totals) / totals.length) };
});

watch(name, () => (refusal.value = null));
watch(
  () => props.sheet.seating.join(),
  () => (after.value = props.sheet.seating.at(-1) ?? 0),
  { immediate: true },
);

async function submit(): Promise<void> {
  if (points.value === null || isSending.value) return;
  isSending.value = true;
  const arrival = {
    name: name.value,
    seat: props.sheet.seating.indexOf(after.value) + 1,
    points: points.value,
  };
  refusal.value = await props.send(arrival);
  isSending.value = false;
  if (!refusal.value) emit('seated');
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <TextField
      v-if="!isNamed"
      v-model="name"
      :label="t('pad.players.name')"
      autocapitalize="words"
      :hint="t('common.nameLimit', { limit: MAX_NAME_LENGTH })"
      :error="refusal && t(`errors.${refusal}`)"
    />
    <SelectField v-model="after" :label="t('pad.players.after')" :options="seats" />
    <TextField
      v-model="start"
      :label="t('pad.players.start')"
      :hint="startHint"
      :error="points === null ? t('picker.wholeNumber', limits) : null"
    />
    <div v-if="sheet.results.length > 0" class="cluster fair">
      <BaseButton v-for="(total, kind) in fairStarts" :key="kind" @click="start = String(total)">
        {{ t(`pad.players.${kind}`, { points: formatPoints(total) }) }}
      </BaseButton>
    </div>
    <p v-if="isNamed && refusal" class="problem-text" role="alert">{{ t(`errors.${refusal}`) }}</p>
    <BaseButton type="submit" variant="primary">{{ t('pad.players.seat') }}</BaseButton>
  </form>
</template>

<style scoped>
.fair {
  font-size: var(--text-s);
}
</style>
