<script setup lang="ts">
import { computed, nextTick, onMounted, shallowRef, useTemplateRef } from 'vue';
import { coloursOf } from '../../components/base/player-colours';
import PlayerMark from '../../components/base/PlayerMark.vue';
import BidHand from '../../components/bids/BidHand.vue';
import { useMotion } from '../../components/motion';
import { useEmSize } from '../../components/use-em-size';
import ForeheadCard from '../../round/ForeheadCard.vue';
import type { TableView } from '../../round/table-view';
import { fistGrid } from './fist-grid';

/** Everyone leans in, and puts a fist on the middle of the felt. The slot is what is called out above them. */
const { view } = defineProps<{ view: TableView }>();

const list = useTemplateRef('list');
const room = useEmSize(list);
const motion = useMotion(() => view.pace);
const grid = computed(() => fistGrid(view.seats.length, room.value));

/** Where each player's plate is, so that the fists keep the sides of the room and never cross. */
const plates = shallowRef(new Map<number, DOMRect>());
const seats = computed(() => {
  const { columns } = grid.value;
  const by = (axis: 'x' | 'y', some: TableView['seats']): TableView['seats'] =>
    [...some].sort(
      (a, b) => (plates.value.get(a.player)?.[axis] ?? 0) - (plates.value.get(b.player)?.[axis] ?? 0),
    );
  return by('y', view.seats).flatMap((_, index, all) =>
    index % columns === 0 ? by('x', all.slice(index, index + columns)) : [],
  );
});

onMounted(async () => {
  const onTable = list.value?.closest('.round-table')?.querySelectorAll<HTMLElement>('.seat') ?? [];
  plates.value = new Map(
    [...onTable].map((seat) => [Number(seat.dataset.player), seat.getBoundingClientRect()]),
  );
  await nextTick();
  seats.value.forEach(({ player }, index) =>
    motion.flyFrom(list.value?.children[index], plates.value.get(player)),
  );
});
</script>

<template>
  <div class="bid-reveal">
    <div class="bid-reveal-call"><slot /></div>
    <ol
      ref="list"
      class="bid-reveal-fists plain-list"
      :class="{ 'is-stacked': grid.isStacked, 'is-crowded': view.seats.length > 5 }"
      :style="{ '--columns': grid.columns, '--fist': `${grid.fist}em` }"
    >
      <li
        v-for="{ player, info, bid, wearsCard } in seats"
        :key="player"
        :style="{ '--cuff': coloursOf(info).colour }"
      >
        <span class="bid-reveal-fist" data-fist><BidHand v-if="bid" :bid="bid.bid" /></span>
        <p>
          <span class="bid-reveal-face"><PlayerMark :player="info" /><ForeheadCard v-if="wearsCard" /></span>
          <bdi :class="{ 'is-long': info.name.length > 6 }">{{ info.name }}</bdi>
        </p>
      </li>
    </ol>
  </div>
</template>

<style>
.bid-reveal {
  position: absolute;
  inset: 5.6em 2.2em 0.6em;
  z-index: 3;
  display: flex;
  flex-direction: column;
}

.bid-reveal-call {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  height: 4em;
  text-align: center;
}

.bid-reveal .call-sum {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2em 0.8em;
  align-items: baseline;
  justify-content: center;
}

.bid-reveal-fists {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-content: center;
  justify-content: center;
  min-height: 0;
}

.bid-reveal-fists li {
  display: flex;
  flex-direction: column;
  gap: 0.25em;
  align-items: center;
  width: calc(99.9% / var(--columns));
  padding: 0.15em;
}

.bid-reveal-fist {
  display: flex;
  align-items: flex-end;
  height: 1.3em;
  font-size: var(--fist);
  transform-origin: 50% 100%;
}

.is-stacked .bid-reveal-fist {
  height: 2em;
}

.is-stacked .bid-reveal-fist .bid-hand {
  flex-direction: column-reverse;
  gap: 0;
}

.bid-reveal-fist .bid-hand-pair {
  width: 1.3em;
}

.bid-reveal-fist .bid-hand-numbers {
  font-size: 0.7em;
}

/* A fist has the fingers' room to itself. */
.bid-reveal-fist [data-bid='sealed'] {
  transform: scale(1.45);
  transform-origin: 50% 100%;
}

.bid-reveal-face {
  position: relative;
  display: flex;
}

.bid-reveal-fists p {
  --mark-size: 1.6em;

  display: flex;
  gap: 0.2em;
  align-items: center;
  max-width: 100%;
  padding: 0.1em 0.5em 0.1em 0.1em;
  border-radius: 1em;
  background: #081f1a;
  font-weight: 650;
  letter-spacing: -0.03em;
}

.bid-reveal-fists:not(.is-crowded) bdi:not(.is-long) {
  font-size: 1.4em;
}

@media (max-aspect-ratio: 9/10) {
  .bid-reveal {
    inset: 11.5em 0 6em;
  }

  .bid-reveal-call {
    height: 6.5em;
  }
}
</style>
