<script setup lang="ts">
import { ref } from 'vue';
import { range } from '../../../shared/engine';

/** The numbers from 0 to `cards`. One that is not among `options` stays in place, struck through. */
const props = defineProps<{
  cards: number;
  options: readonly number[];
  label: string;
  chosen?: number | null;
  /** The host has yet to take the chosen number. */
  unsent?: boolean;
  suggested?: number | null;
}>();
const emit = defineEmits<{ pick: [bid: number]; refused: [bid: number] }>();

const grid = ref<HTMLElement>();

/** Rows of even length leave no number alone. */
function evenRow(longest: number): number {
  const count = props.cards + 1;
  return Math.ceil(count / Math.ceil(count / longest));
}

function press(bid: number): void {
  if (props.options.includes(bid)) emit('pick', bid);
  else emit('refused', bid);
}

function moveFocus(event: KeyboardEvent, bid: number): void {
  const buttons = [...(grid.value?.querySelectorAll('button') ?? [])];
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
  const targets: Record<string, number> = {
    ArrowLeft: bid - 1,
    ArrowRight: bid + 1,
    ArrowUp: bid - columns,
    ArrowDown: bid + columns,
    Home: 0,
    End: props.cards,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  buttons[target]?.focus();
}
</script>

<template>
  <div
    ref="grid"
    class="bid-grid"
    :style="{ '--phone-row': evenRow(6), '--tablet-row': evenRow(11) }"
    role="group"
    :aria-label="label"
  >
    <button
      v-for="bid in range(cards + 1)"
      :key="bid"
      type="button"
      :class="{ suggested: bid === suggested, unsent: unsent && bid === chosen }"
      :data-bid-option="bid"
      :aria-pressed="bid === chosen"
      :aria-disabled="!options.includes(bid)"
      @click="press(bid)"
      @keydown="moveFocus($event, bid)"
    >
      {{ bid }}
    </button>
  </div>
</template>

<style scoped>
.bid-grid {
  display: flex;
  flex-wrap: wrap;
  gap: var(--bid-gap, 6px);
  justify-content: center;
}

@media (max-width: 1100px) {
  .bid-grid {
    --row: var(--tablet-row);

    width: 100%;
    max-width: calc(var(--row) * (max(var(--bid-size, 48px), var(--bid-least, 2rem)) + var(--bid-gap, 6px)));
    margin-inline: auto;
  }
}

@media (max-width: 600px), (max-width: 1100px) and (max-height: 500px) {
  .bid-grid {
    --row: var(--phone-row);
  }
}

button {
  min-width: max(var(--bid-size, 48px), var(--bid-least, 2rem));
  min-height: max(var(--bid-size, 48px), var(--bid-least, 2rem));
  padding: 0;
  border: 2px solid #fbf7ee;
  border-radius: 12px;
  background: #fbf7ee;
  box-shadow: 0 2px 0 rgb(0 0 0 / 35%);
  color: #17191c;
  font: inherit;
  font-size: max(1.4rem, var(--bid-size, 48px) * 0.48);
  font-weight: 700;
  line-height: 1;
  cursor: pointer;
  touch-action: manipulation;
}

button:active {
  transform: translateY(2px);
}

button[aria-pressed='true'] {
  border-width: 4px;
  border-radius: 50%;
  background: #17191c;
  color: #fbf7ee;
}

/* The delay keeps a quick answer from flickering. */
button.unsent {
  animation: unsent 1ms 400ms forwards;
}

@keyframes unsent {
  to {
    border-style: dashed;
    background: transparent;
    color: var(--text);
  }
}

button[aria-disabled='true'] {
  border: 2px dashed var(--text-soft);
  background: linear-gradient(to top left, transparent 48%, var(--bad) 49% 51%, transparent 52%);
  box-shadow: none;
  color: var(--text);
  cursor: not-allowed;
}

.suggested {
  box-shadow:
    0 0 0 2px #123c32,
    0 0 0 5px #8fd3ff;
}
</style>
