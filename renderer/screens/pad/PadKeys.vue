<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { range, SUITS } from '../../../shared/engine';
import BidGrid from '../../components/bids/BidGrid.vue';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import { valueIn, type Cell, type WrittenRound } from './cells';

/** The numbers that a cell can take. With no cell, the slot takes their place, so that nothing jumps. */
const props = defineProps<{
  round: WrittenRound;
  cell: Cell | null;
  label: string;
  typed: number | null;
  /** The numbers that the rules allow. The scorer may still press the others. */
  options?: readonly number[];
  /** Keeps a double tap on other keys from spilling over into these. */
  repeats?: string;
}>();
defineEmits<{ press: [value: number] }>();
const { t } = useI18n();

const chosen = computed(() => props.typed ?? (props.cell && valueIn(props.round, props.cell)));
const isTrump = computed(() => props.cell?.field === 'trump');
</script>

<template>
  <div class="pad-keys" :data-repeats="repeats ?? 'number'">
    <BidGrid
      :class="{ idle: !cell || isTrump }"
      data-replaces-typed
      :cards="round.cards"
      :options="options ?? range(round.cards + 1)"
      :label="label"
      :chosen="chosen"
      @pick="$emit('press', $event)"
      @refused="$emit('press', $event)"
    />
    <slot v-if="!cell" />
    <div v-if="isTrump" class="suits" data-replaces-typed role="group" :aria-label="label">
      <button
        v-for="(suit, index) in [...SUITS, null]"
        :key="index"
        type="button"
        :aria-pressed="chosen === (suit ? index + 1 : 0)"
        @click="$emit('press', suit ? index + 1 : 0)"
      >
        <SuitIcon v-if="suit" :suit="suit" class="suit" />
        <template v-else>{{ t('pad.trump.none') }}</template>
        <kbd aria-hidden="true">{{ suit ? index + 1 : 0 }}</kbd>
      </button>
    </div>
  </div>
</template>

<style scoped>
.pad-keys {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
}

.pad-keys > * {
  grid-area: 1 / 1;
}

.idle {
  visibility: hidden;
}

.suits {
  display: flex;
  flex-wrap: wrap;
  gap: var(--bid-gap, 6px);
  justify-content: center;
}

.suits button {
  display: grid;
  place-items: center;
  min-width: var(--bid-size, 48px);
  min-height: var(--bid-size, 48px);
  padding-inline: 4px;
  border: 3px solid transparent;
  border-radius: var(--radius-m);
  background: var(--cream);
  color: var(--ink);
  font-size: var(--text-s);
  font-weight: 700;
}

.suits [aria-pressed='true'] {
  border-color: var(--ink);
  box-shadow: 0 0 0 3px var(--cream);
}

.suit {
  font-size: 28px;
}

kbd {
  display: none;
  color: var(--ink-soft);
  font: 500 var(--text-xs) / 1.1 var(--font);
}

@media (hover: hover) and (min-width: 700px) {
  kbd {
    display: block;
  }
}
</style>
