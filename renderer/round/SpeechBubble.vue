<script setup lang="ts">
import { computed } from 'vue';
import type { SeatPlace, TableLayout } from './table-layout';

export interface Speech {
  readonly text: string;
  /** Whom it is about. Left out when it is about everyone. */
  readonly player?: number;
  /** What kind of thing is said. */
  readonly kind: string;
}

/** A bubble by a seat of a wide display. It keeps to the side of the table, clear of the cards. */
const { place, layout } = defineProps<{ speech: Speech; place?: SeatPlace; layout: TableLayout }>();

const position = computed(() => {
  const { middle, seats, unit } = layout;
  const px = (value: number): string => `${Math.round(value)}px`;
  const gap = 0.35 * unit;
  const [tableWidth, sideWidth] = [2 * middle.x, middle.x - middle.width / 2 - gap];
  if (!place) return { tail: 'none', style: { right: 0, bottom: 0, maxWidth: px(sideWidth) } };

  const { plate, edge } = place;
  const side = plate.x < middle.x - 1 ? 'left' : 'right';
  const [toEdge, margin] = [Math.min(plate.x, tableWidth - plate.x), plate.width / 2];
  if (edge === 'bottom') {
    // Someone who sits between two others has no free side, and gets the corner.
    const isOutermost = !seats.some(
      (other) => other.edge === edge && Math.abs(other.plate.x - middle.x) > Math.abs(plate.x - middle.x) + 1,
    );
    if (!isOutermost)
      return { tail: 'none', style: { right: 0, bottom: px(plate.height + gap), maxWidth: px(sideWidth) } };
    const inner = side === 'left' ? 'right' : 'left';
    return {
      tail: inner,
      style: { [inner]: px(tableWidth - toEdge + margin), bottom: 0, maxWidth: px(toEdge - margin) },
    };
  }
  return {
    tail: `top-${side}`,
    style: {
      [side]: px(toEdge - margin),
      top: px(plate.y + plate.height / 2 + (seats.length > 6 ? 1 : 2.2) * gap),
      maxWidth: px(plate.width),
    },
  };
});
</script>

<template>
  <p
    class="speech-bubble"
    :class="[`points-${position.tail}`, { 'is-crowded': layout.isCrowded }]"
    :style="position.style"
    :data-kind="speech.kind"
  >
    {{ speech.text }}
  </p>
</template>

<style>
.speech-bubble {
  position: absolute;
  z-index: 12;
  width: max-content;
  padding: 0.22em 0.5em;
  border-radius: 0.6em;
  background: var(--cream);
  color: var(--ink);
  font-size: calc(var(--unit) * 0.72);
  font-weight: 650;
  line-height: 1.12;
  letter-spacing: -0.025em;
  white-space: pre-line;
  overflow-wrap: anywhere;
  animation: bubble-opens calc(var(--pace) * 320ms) var(--ease) calc(var(--pace) * 450ms) backwards;
}

.speech-bubble.is-crowded {
  font-size: 0.7em;
  line-height: 1.06;
  white-space: normal;
}

.speech-bubble:not(.points-none)::before {
  position: absolute;
  z-index: -1;
  width: 0.6em;
  height: 0.6em;
  border-radius: 0.1em;
  background: inherit;
  content: '';
  transform: rotate(45deg);
}

.points-top-left::before {
  inset: -0.24em auto auto 1.7em;
}

.points-top-right::before {
  inset: -0.24em 1.7em auto auto;
}

.points-left::before {
  inset: auto auto 0.5em -0.22em;
}

.points-right::before {
  inset: auto -0.22em 0.5em auto;
}

@keyframes bubble-opens {
  from {
    opacity: 0;
    transform: scale(0.85);
  }
}
</style>
