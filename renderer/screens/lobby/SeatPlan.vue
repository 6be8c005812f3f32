<script setup lang="ts">
import { range } from '../../../shared/engine';
import type { PlayerInfo } from '../../../shared/protocol';
import PlayerMark from '../../components/base/PlayerMark.vue';

/** The list of players as a table seen from above, so that "clockwise" needs no explaining. */
const { players } = defineProps<{ players: readonly PlayerInfo[] }>();

const RIM = { across: 74, down: 36 };
/** With fewer players than this, the rest are drawn as empty chairs. */
const CHAIRS = 4;

function placeOf(seat: number): string {
  const angle = Math.PI / 2 + (2 * Math.PI * seat) / Math.max(players.length, CHAIRS);
  return `translate(${RIM.across * Math.cos(angle)}px, ${RIM.down * Math.sin(angle)}px)`;
}
</script>

<template>
  <svg class="seat-plan" viewBox="-91 -53 182 106" aria-hidden="true">
    <ellipse :rx="RIM.across" :ry="RIM.down" cy="3" fill="#4d3117" stroke="#4d3117" stroke-width="6" />
    <ellipse :rx="RIM.across" :ry="RIM.down" fill="#17503f" stroke="#7a5230" stroke-width="6" />
    <clipPath id="seat-plan-frame"><circle r="15" /></clipPath>
    <path class="arrow" d="M-14 12A30 13.5 0 1 1 14 12M19.5 6 14 12l7.5 3" />
    <circle
      v-for="seat in range(CHAIRS).slice(players.length)"
      :key="seat"
      class="chair"
      r="12"
      :style="{ transform: placeOf(seat) }"
    />
    <g v-for="(player, seat) in players" :key="player.id" class="seat" :style="{ transform: placeOf(seat) }">
      <!-- Browsers differ on whether a nested picture takes its size from here or from CSS. -->
      <g clip-path="url(#seat-plan-frame)">
        <PlayerMark :player="player" x="-15" y="-15" width="30" height="30" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
.seat-plan {
  width: 140px;
  height: 104px;
}

.arrow {
  fill: none;
  stroke: #7fa697;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.5;
}

.chair {
  fill: var(--cream-shade);
  stroke: var(--edge);
  stroke-dasharray: 3 2.4;
  stroke-width: 0.8;
}

.seat {
  --mark-size: 30px;

  transition: transform 350ms var(--ease);
}
</style>
