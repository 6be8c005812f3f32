<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, wrongSum, type PadView } from '../../../shared/engine';
import type { PlayerInfo } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import { hasMissed, writing, type Cell, type Problem, type WrittenRound } from './cells';
import type { PadQueue } from './pad-queue';
import { nameOf, problemInWords } from './pad-words';
import PadKeys from './PadKeys.vue';
import PadRows from './PadRows.vue';
import RoundDialog from './RoundDialog.vue';
import TrumpChip from './TrumpChip.vue';
import UnsavedNote from './UnsavedNote.vue';
import { keepFocusOffButtons, useTyping } from './use-typing';

/** Shows the whole round, since a trick given to one player must be taken from another. */
const props = defineProps<{
  round: WrittenRound;
  player: number;
  pad: PadView;
  players: readonly PlayerInfo[];
  queue: PadQueue;
}>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const root = useTemplateRef('root');

const cell = shallowRef<Cell>({ field: 'tricks', player: props.player });
const outOfRange = shallowRef<Problem | null>(null);
const isChangingCards = ref(false);
const order = computed(() => props.round.bids.flatMap((bid, player) => (bid === null ? [] : [player])));
const marking = computed(() => props.round.marked !== undefined);
const problem = computed((): Problem | null => {
  const { index, marked = [] } = props.round;
  const isUnbalanced = marked.length > 0 && props.pad.unbalanced.includes(index);
  return (
    outOfRange.value ??
    (isUnbalanced ? { refusal: 'marks-do-not-add-up', players: marked } : wrongSum(props.round, order.value))
  );
});

const question = computed(() => {
  if (cell.value.field === 'trump') return t('pad.correct.trump');
  const name = nameOf(props.players, cell.value.player);
  return t(cell.value.field === 'bid' ? 'pad.correct.bid' : 'pad.ask.tricks', { name });
});

function select(next: Cell | null): void {
  cell.value = next ?? cell.value;
  outOfRange.value = null;
}

function write(value: number | null, target = cell.value): void {
  select(target);
  void props.queue.write(writing(props.round.index, target, value));
}

function toggleMiss(player: number): void {
  select({ field: 'tricks', player });
  void props.queue.write({
    type: 'miss',
    round: props.round.index,
    player,
    missed: !hasMissed(props.round, player),
  });
}

const typed = useTyping({
  root: () => root.value,
  round: () => props.round,
  players: () => order.value,
  cell: () => cell.value,
  hasTricks: () => true,
  select,
  write,
  confirm: () => emit('close'),
  tooLarge: (most) => (outOfRange.value = { refusal: 'too-large', most }),
});

onMounted(() => root.value?.focus());
</script>

<template>
  <BaseDialog
    class="correct-dialog"
    :title="t('pad.correct.title', { round: round.index + 1 })"
    @close="emit('close')"
  >
    <template #tools>
      <BaseButton variant="quiet" class="cards" @click="isChangingCards = true">{{
        t('common.cards', round.cards)
      }}</BaseButton>
      <TrumpChip :trump="round.trump" editable @edit="select({ field: 'trump' })" />
    </template>
    <UnsavedNote :queue="queue" />
    <div ref="root" class="rows" tabindex="-1" @mousedown="keepFocusOffButtons">
      <PadRows
        v-bind="{ round, order, players, cell, typed, marking }"
        :totals="pad.totals"
        editable
        is-scored
        @select="select"
        @miss="toggleMiss"
        @made="write(at(round.bids, $event), { field: 'tricks', player: $event })"
      />
    </div>
    <RoundDialog
      v-if="isChangingCards"
      :first="round.index"
      v-bind="{ pad, queue }"
      @close="isChangingCards = false"
    />
    <template #actions>
      <div class="desk felt" @mousedown="keepFocusOffButtons">
        <p role="status" :class="{ problem }">{{ problem ? problemInWords(problem, players) : question }}</p>
        <PadKeys v-bind="{ round, cell, typed }" :label="question" @press="write" />
      </div>
      <BaseButton class="done" variant="primary" @click="emit('close')">{{ t('common.done') }}</BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
.rows {
  margin-inline: -6px;
  font-size: 1rem;
}

.cards {
  padding-inline: 0.4em;
  text-decoration: underline;
}

.desk {
  --bid-size: 44px;
  --bid-gap: 4px;

  display: grid;
  flex-basis: 100%;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  margin: -6px -6px 0;
  padding: var(--space-2) var(--space-1) var(--space-3);
  border-radius: var(--radius-m);
  background: var(--felt);
  font-size: var(--text-s);
  font-weight: 650;
  text-align: center;
  overflow-wrap: anywhere;
}

.problem {
  color: var(--bad);
}

/* The cross closes it too, and the rows need the space more. */
@media (max-height: 640px) {
  .done {
    display: none;
  }
}

@media (min-width: 640px) and (max-height: 559px) {
  .correct-dialog {
    width: 38rem;
  }

  .desk :deep(.bid-grid) {
    max-width: none;
  }
}
</style>
