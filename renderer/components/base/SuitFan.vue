<script setup lang="ts">
import { SUITS } from '../../../shared/engine';
import { SUIT_PATHS, suitColour } from '../cards/suits';
</script>

<template>
  <!-- The game's emblem: the four suits in the order that they are trump. -->
  <svg class="suit-fan" viewBox="-84 -44 168 98" aria-hidden="true">
    <g v-for="(suit, index) in SUITS" :key="suit" :transform="`rotate(${index * 17 - 25.5} 0 100)`">
      <rect x="-27" y="-35" width="52" height="74" rx="6" fill="#04140f" opacity="0.3" />
      <rect x="-25" y="-37" width="52" height="74" rx="6" fill="#fbf7ee" />
      <g :fill="suitColour(suit, false)">
        <path :d="SUIT_PATHS[suit]" transform="translate(-13 -23) scale(0.8)" />
        <path :d="SUIT_PATHS[suit]" transform="translate(15 23) scale(-0.8)" />
      </g>
    </g>
  </svg>
</template>

<style>
.suit-fan {
  display: block;
  aspect-ratio: 168 / 98;
}
</style>
