<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { at } from '../../shared/engine';
import type { PlayerInfo } from '../../shared/protocol';
import PlayerMark from '../components/base/PlayerMark.vue';
import { edgePlaces, type EdgePlace } from '../round/seat-plan';
import { useTableStore } from '../stores/table';
import { useSwap } from './use-swap';

/** The players where the table display will show them. It is measured in em, and the slot follows each name. */
const { players, movable } = defineProps<{
  /** Clockwise. */
  players: readonly PlayerInfo[];
  movable?: boolean;
}>();
defineSlots<{ default?(props: { player: PlayerInfo }): unknown }>();

/** One, two or three seats can share a row evenly. */
const COLUMNS = 6;

const { t } = useI18n();
const table = useTableStore();
const spoken = ref('');
/** Shown until the host has answered, so that a dropped animal does not jump back. */
const proposed = shallowRef<readonly PlayerInfo[] | null>(null);

function areaOf({ edge, count, offset }: EdgePlace): Record<string, string> {
  const index = offset + (count - 1) / 2;
  if (edge !== 'bottom') return { gridRow: `${index + 1}`, gridColumn: edge === 'left' ? '1 / 4' : '4 / 7' };
  const span = COLUMNS / count;
  return { gridRow: '-2', gridColumn: `${1 + index * span} / span ${span}` };
}

const order = computed(() => proposed.value ?? players);
const places = computed(() =>
  order.value.map((player, seat) => ({ player, ...at(edgePlaces(order.value.length, 'wide'), seat) })),
);
const sideRows = computed(() => places.value.find(({ edge }) => edge === 'left')?.count ?? 1);

async function changePlaces(id: string, otherId: string): Promise<void> {
  const [one, other] = [id, otherId].map((wanted) => order.value.find((player) => player.id === wanted));
  if (!one || !other) return;
  const next = order.value.map((player) => (player === one ? other : player === other ? one : player));
  const focused = document.activeElement;
  proposed.value = next;
  spoken.value = t('lobby.seat.swapped', { name: one.name, other: other.name });
  // An element that is moved in the page loses the focus.
  void nextTick(() => focused instanceof HTMLElement && focused.focus({ preventScroll: true }));
  await table.request({ type: 'reorder', players: next.map((player) => player.id) });
  if (proposed.value === next) proposed.value = null;
}

const { picked, drag, grab, follow, drop, tap, cancel } = useSwap((...ids) => void changePlaces(...ids));
watch(() => [movable, ...players.map(({ id }) => id)].join(), cancel);

function buttonFor({ id, name }: PlayerInfo): Record<string, unknown> {
  const shift = drag.value?.id === id && drag.value.shift;
  return {
    type: 'button',
    'aria-label': t(picked.value && picked.value !== id ? 'lobby.seat.swapWith' : 'lobby.seat.move', {
      name,
    }),
    'aria-pressed': picked.value === id,
    class: { 'is-lifted': shift, 'is-target': drag.value?.over === id },
    style: shift && { transform: `translate(${shift.x}px, ${shift.y}px)` },
    onPointerdown: (event: PointerEvent) => grab(event, id),
    onPointermove: follow,
    onPointerup: drop,
    onPointercancel: cancel,
    onClick: (event: MouseEvent) => tap(event, id),
  };
}
</script>

<template>
  <div class="seat-plan felt" :class="{ 'has-bottom': places[0]?.edge === 'bottom' }">
    <ol class="plain-list" :style="{ '--side-rows': sideRows }" :aria-label="t('lobby.seatPlan')">
      <li
        v-for="{ player, ...place } in places"
        :key="player.id"
        :class="`is-${place.edge}`"
        :style="areaOf(place)"
        :data-swap="player.id"
      >
        <component
          :is="movable ? 'button' : 'div'"
          class="seat-plan-seat"
          v-bind="movable ? buttonFor(player) : {}"
        >
          <span class="seat-plan-face" :class="{ 'is-away': player.away }">
            <PlayerMark :player="player" :mood="player.away ? 'worried' : 'pleased'" />
            <slot :player="player" />
          </span>
          <span class="seat-plan-name" dir="auto">
            {{ player.name }}
          </span>
        </component>
      </li>
    </ol>
    <p v-if="movable" class="visually-hidden" aria-live="polite">{{ spoken }}</p>
  </div>
</template>

<style>
.seat-plan {
  --mark-size: var(--seat-size, 44px);
  --rim: calc(var(--mark-size) / 2);

  position: relative;
  isolation: isolate;
}

/* The table, with the faces on its rim. */
.seat-plan::before {
  position: absolute;
  inset: 0.4em var(--rim) 0;
  z-index: -1;
  border: 0.2em solid #7a5230;
  border-radius: 1.4em;
  background: var(--felt-light);
  box-shadow: 0 0.2em 0.6em rgb(0 0 0 / 35%);
  content: '';
}

.seat-plan.has-bottom::before {
  bottom: calc(var(--rim) + 1.15em);
}

/* An arrowhead on the rim, which says that play goes clockwise. */
.seat-plan::after {
  position: absolute;
  top: 0.05em;
  left: calc(50% - 0.4em);
  border: solid transparent;
  border-width: 0.45em 0 0.45em 0.9em;
  border-left-color: var(--text-soft);
  content: '';
}

.seat-plan ol {
  display: grid;
  grid-template-rows: repeat(var(--side-rows), minmax(var(--mark-size), auto)) auto;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 0.3em;
  padding-top: 1.2em;
}

.seat-plan:not(.has-bottom) ol {
  padding-bottom: 0.5em;
}

.seat-plan li {
  display: flex;
  align-items: center;
  min-width: 0;
}

.seat-plan-seat {
  display: flex;
  gap: 0.3em;
  align-items: center;
  max-width: 100%;
  border-radius: var(--rim);
  text-align: left;
}

.seat-plan .is-right,
.seat-plan .is-right .seat-plan-seat {
  flex-direction: row-reverse;
  text-align: right;
}

.seat-plan .is-bottom,
.seat-plan .is-bottom .seat-plan-seat {
  flex-direction: column;
  gap: 0.1em;
  text-align: center;
}

.seat-plan-face {
  position: relative;
  display: flex;
  flex: none;
  border-radius: 50%;
  background: var(--felt-deep);
  animation: seat-plan-arrive 300ms var(--ease);
}

.seat-plan-face.is-away .player-mark {
  opacity: 0.5;
}

.seat-plan-name {
  min-width: 0;
  font-weight: 650;
  line-height: 1.15;
  letter-spacing: -0.02em;
  overflow-wrap: anywhere;
}

button.seat-plan-seat {
  cursor: grab;
  -webkit-user-select: none;
  user-select: none;
}

/* A finger that starts anywhere else still scrolls the page. */
button.seat-plan-seat .seat-plan-face {
  touch-action: none;
}

button.seat-plan-seat.is-lifted {
  z-index: 1;
  cursor: grabbing;
}

.seat-plan-seat[aria-pressed='true'] .seat-plan-face,
.seat-plan-seat.is-target .seat-plan-face {
  box-shadow:
    0 0 0 0.15em var(--felt-deep),
    0 0 0 0.35em var(--cream);
}

@keyframes seat-plan-arrive {
  from {
    transform: scale(0.5);
  }
}
</style>
