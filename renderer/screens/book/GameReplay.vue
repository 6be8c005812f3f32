<script setup lang="ts">
import { Pause, Play, StepBack, StepForward } from '@lucide/vue';
import { computed, ref, shallowRef, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { cardsIn, frameAt, stepFrom, type ReplayPosition } from '../../../shared/review/replay';
import { at } from '../../../shared/engine';
import type { OpenRound } from '../../../shared/protocol/review';
import BaseButton from '../../components/base/BaseButton.vue';
import SelectField from '../../components/base/SelectField.vue';
import { cardName, trumpName } from '../../components/cards/card-names';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import type { SheetPlayer } from '../../components/sheet/sheet-layout';
import { replayView } from '../../round/replay-view';
import RoundTable from '../../round/RoundTable.vue';
import type { SeatView } from '../../round/table-view';
import { about, nameOf } from '../../round/wording';
import CardFan from './CardFan.vue';

/** `rounds` must not be empty. */
const props = defineProps<{
  rounds: readonly OpenRound[];
  players: readonly SheetPlayer[];
  from?: ReplayPosition;
}>();

const CARD_MS = 900;
const TRICK_MS = 1800;

const { t } = useI18n();
const position = shallowRef(props.from ?? { round: at(props.rounds, 0).index, cardsPlayed: 0 });
const isRunning = ref(false);

const round = computed(
  () => props.rounds.find(({ index }) => index === position.value.round) ?? at(props.rounds, 0),
);
const frame = computed(() => frameAt(round.value, position.value.cardsPlayed));
const view = computed(() => replayView(round.value, frame.value, props.players));
const next = computed(() => stepFrom(props.rounds, position.value, 1));
const previous = computed(() => stepFrom(props.rounds, position.value, -1));
const roundOptions = computed(() =>
  props.rounds.map(({ index, cards }) => ({
    value: index,
    label: `${t('sheet.round', { round: index + 1 })} · ${t('common.cards', cards)}`,
  })),
);

const caption = computed(() => {
  const { last, leader, ahead, isTrickOver } = frame.value;
  if (!last) return `${t('round.leads', { name: nameOf(props, leader) })}.`;
  const played = about(props, last.seat, 'card', { card: cardName(last.card) });
  return isTrickOver && ahead !== null ? `${played} ${about(props, ahead, 'trick')}` : played;
});

function outcomeOf({ player, bid }: SeatView): string {
  const tricks = round.value.tricks.filter(({ winner }) => winner === player).length;
  return t(bid?.from === null ? 'review.bidAndTook' : 'review.changedAndTook', { ...bid, tricks });
}

function goTo(target: ReplayPosition | null): void {
  isRunning.value = false;
  if (target) position.value = target;
}

function slide(event: Event): void {
  goTo({ round: round.value.index, cardsPlayed: (event.target as HTMLInputElement).valueAsNumber });
}

function toggleRunning(): void {
  if (!next.value) position.value = { round: round.value.index, cardsPlayed: 0 };
  isRunning.value = !isRunning.value;
}

watchEffect((onCleanup) => {
  const target = next.value;
  if (!target) isRunning.value = false;
  if (!target || !isRunning.value) return;
  const isAtRest = frame.value.isTrickOver || !frame.value.last;
  const timer = setTimeout(() => (position.value = target), isAtRest ? TRICK_MS : CARD_MS);
  onCleanup(() => clearTimeout(timer));
});
</script>

<template>
  <div class="game-replay stack">
    <div class="controls cluster">
      <SelectField
        class="round"
        hide-label
        :label="t('review.replay.round')"
        :options="roundOptions"
        :model-value="round.index"
        @update:model-value="goTo({ round: $event, cardsPlayed: 0 })"
      />
      <div class="steps" @keydown.left.prevent="goTo(previous)" @keydown.right.prevent="goTo(next)">
        <BaseButton
          :icon="StepBack"
          :label="t('review.replay.previous')"
          :aria-disabled="!previous"
          data-repeats="step"
          @click="goTo(previous)"
        />
        <BaseButton
          variant="primary"
          :icon="isRunning ? Pause : Play"
          :label="isRunning ? t('review.replay.pause') : t('review.replay.play')"
          @click="toggleRunning"
        />
        <BaseButton
          :icon="StepForward"
          :label="t('review.replay.next')"
          :aria-disabled="!next"
          data-repeats="step"
          @click="goTo(next)"
        />
        <input
          type="range"
          :max="cardsIn(round)"
          :value="position.cardsPlayed"
          :aria-label="t('review.replay.cardsPlayed')"
          @input="slide"
        />
      </div>
    </div>
    <div class="cloth felt">
      <div class="state">
        <b>
          <SuitIcon v-if="round.trump" :suit="round.trump" class="trump" disc decorative />
          {{ trumpName(round.trump) }}
          <span v-if="round.turned" class="soft"
            >({{ t('review.replay.turned', { card: cardName(round.turned) }) }})</span
          >
        </b>
        <p role="status">{{ caption }}</p>
        <b>{{ t('review.replay.trick', { trick: frame.trick + 1, tricks: round.cards }) }}</b>
      </div>
      <RoundTable size="small" rows :view="view" :style="{ '--seats': view.seats.length }">
        <template #seat="{ seat }">
          <p class="outcome soft">{{ outcomeOf(seat) }}</p>
          <CardFan
            class="hand"
            :cards="at(round.hands, seat.player)"
            :held="at(frame.seats, seat.player).hand"
            :label="t('review.inHand')"
          />
        </template>
      </RoundTable>
    </div>
  </div>
</template>

<style scoped>
.game-replay {
  gap: 0;
}

.controls {
  padding-bottom: var(--space-2);
}

.round {
  flex: 1 1 12rem;
}

.steps {
  display: flex;
  flex: 3 1 16rem;
  gap: var(--space-2);
  align-items: center;
  min-width: 0;
}

.steps [aria-disabled='true'] {
  opacity: 0.45;
}

input {
  flex: 1;
  width: 0;
  height: var(--target);
  margin: 0;
  accent-color: var(--accent);
}

.cloth {
  padding: var(--space-2) min(var(--space-3), 2vw);
  border-radius: var(--radius-m);
  background: var(--felt);
}

.state {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  justify-content: space-between;
  padding: var(--space-1) var(--space-1) var(--space-2);
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}

.state p {
  flex: 1 1 20rem;
  color: var(--text-soft);
  text-align: center;
}

.trump {
  width: 1.3em;
  height: 1.3em;
  vertical-align: -0.3em;
}

/* A seat's chips must pass under the pinned buttons. */
.round-table {
  isolation: isolate;
}

.round-table :deep(.seat) {
  --card: clamp(2.75rem, (var(--window-height) - 24rem) / var(--seats) / 1.6, 4.5rem);
  --card-width: var(--card);

  grid-template: 'plate spot hand outcome' / minmax(0, min(12rem, 26%)) auto minmax(0, 1fr) 7em;
  gap: var(--space-2) var(--space-5);
  padding: 7px 6px 1px;
  border-top: 1px solid var(--line);
}

.outcome {
  grid-area: outcome;
  font-size: var(--text-s);
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.hand {
  grid-area: hand;
}

.round-table :deep(.spot) {
  grid-area: spot;
  border-radius: 5px;
  background: var(--felt-deep);
  box-shadow:
    0 0 0 3px var(--felt-deep),
    0 0 0 4px var(--edge);
}

@media (max-width: 700px) {
  .round-table :deep(.seat) {
    --card: min(2.75rem, 14vw);

    grid-template: 'plate plate outcome' 'spot hand hand' / auto minmax(0, 1fr) 34%;
    column-gap: min(var(--space-5), 24px);
  }

  .round-table :deep(.seat-plate) {
    grid-area: plate;
    font-size: var(--text-name);
  }
}

/* The buttons stay within reach while a long table scrolls under them. */
@media (max-width: 700px) and (min-height: 480px) {
  .controls {
    display: contents;
  }

  .steps {
    position: sticky;
    z-index: 1;
    bottom: calc(-1 * var(--gutter, 0px));
    order: 1;
    padding-block: var(--space-2) var(--space-4);
    background: var(--surface);
  }

  .round {
    margin-bottom: var(--space-2);
  }
}

/* Two lines are kept for the caption, so that the cards do not jump when it grows. */
@media (max-width: 900px) {
  .state p {
    flex-basis: 100%;
    order: 1;
    min-height: 2.8em;
    text-align: start;
  }
}
</style>
