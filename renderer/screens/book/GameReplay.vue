<script setup lang="ts">
import { Pause, Play, StepBack, StepForward } from '@lucide/vue';
import { computed, ref, shallowRef, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { cardsIn, frameAt, stepFrom, type ReplayPosition } from '../../../shared/review/replay';
import { at } from '../../../shared/engine';
import type { OpenRound } from '../../../shared/protocol/review';
import BaseButton from '../../components/base/BaseButton.vue';
import PlayerMark from '../../components/base/PlayerMark.vue';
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
/** A column keeps its colour, whoever has it. */
const company = computed(() => ({
  players: round.value.players.map((holder, column) => ({ ...holder, look: at(props.players, column).look })),
}));
const view = computed(() => replayView(round.value, frame.value, company.value.players));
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
  if (!last) return `${t('round.leads', { name: nameOf(company.value, leader) })}.`;
  const played = about(company.value, last.seat, 'card', { card: cardName(last.card) });
  return isTrickOver && ahead !== null ? `${played} ${about(company.value, ahead, 'trick')}` : played;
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
      <div class="table-and-hands">
        <RoundTable kind="replay" :view="view" />
        <ol class="hands plain-list">
          <li v-for="seat in view.seats" :key="seat.player">
            <p>
              <PlayerMark :player="seat.info" /> <bdi>{{ seat.info.name }}</bdi>
              <span class="soft">{{ outcomeOf(seat) }}</span>
            </p>
            <CardFan
              :cards="at(round.hands, seat.player)"
              :held="at(frame.seats, seat.player).hand"
              :label="t('review.inHand')"
            />
          </li>
        </ol>
      </div>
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

.table-and-hands {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4) var(--space-5);
}

.round-table {
  height: clamp(220px, var(--window-height) - 20rem, 340px);
  margin-top: var(--space-2);
}

.hands {
  --card-width: 44px;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  align-content: center;
}

.hands p {
  margin-bottom: 2px;
  font-size: var(--text-s);
  font-weight: 650;
  overflow-wrap: anywhere;
}

.hands .soft {
  margin-left: 0.5em;
  font-weight: 450;
}

@media (min-width: 800px) {
  .table-and-hands {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: center;
  }

  .round-table {
    height: clamp(260px, var(--window-height) - 20rem, 440px);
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
