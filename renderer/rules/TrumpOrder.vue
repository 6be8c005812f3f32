<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, MAX_TRUMP_ORDER, range, SUITS, type Suit } from '../../shared/engine';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import SelectField from '../components/base/SelectField.vue';
import { capitalised, suitName } from '../components/cards/card-names';

/** With `onceEach`, as the twos need it, a suit that is chosen changes places instead of coming twice. */
const { onceEach } = defineProps<{ onceEach: boolean }>();
const order = defineModel<readonly (Suit | null)[]>({ required: true });
const { t } = useI18n();

const TRUMPS = [...SUITS, null];
const lengths = range(MAX_TRUMP_ORDER).map((step) => ({ value: step + 1, label: String(step + 1) }));
const trumps = computed(() =>
  TRUMPS.map((value) => ({ value, label: value ? capitalised(suitName(value)) : t('cards.noTrump') })),
);

function setLength(length: number): void {
  const unused = TRUMPS.filter((trump) => !order.value.includes(trump));
  order.value = [...order.value, ...unused].slice(0, length);
}

function setTurn(turn: number, trump: Suit | null): void {
  const other = onceEach ? order.value.indexOf(trump) : -1;
  const replaced = at(order.value, turn);
  order.value = order.value.map((each, index) =>
    index === turn ? trump : index === other ? replaced : each,
  );
}
</script>

<template>
  <SegmentedChoice
    :label="t('rules.rows.trumpOrder.label')"
    :options="lengths"
    :model-value="order.length"
    @update:model-value="setLength"
  />
  <div class="turns">
    <SelectField
      v-for="(trump, turn) in order"
      :key="turn"
      :label="order.length === 1 ? t('picker.onlyTrump') : t('picker.trumpTurn', { n: turn + 1 })"
      :options="trumps"
      :model-value="trump"
      @update:model-value="setTurn(turn, $event)"
    />
  </div>
</template>

<style scoped>
.turns {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.75rem), 1fr));
  gap: var(--space-2);
  font-size: 1rem;
}
</style>
