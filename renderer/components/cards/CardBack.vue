<script setup lang="ts">
import { range } from '../../../shared/engine';

/** One arm of the eight-pointed Selbu rose: two petals, mirrored. */
const ARM = 'M1.2-3V-15L11-25V-13ZM-1.2-3V-15L-11-25V-13Z';
const stitch = (x: number, y: number): string => `M${x} ${y - 2.5}l2.5 2.5-2.5 2.5-2.5-2.5Z`;
const row = (y: number, count: number): string =>
  range(count)
    .map((index) => stitch((index - (count - 1) / 2) * 10, y))
    .join('');
const STITCHES = [1, -1].map((side) => row(side * 55, 7) + row(side * 47, 6)).join('');
</script>

<template>
  <g fill="#fbf7ee">
    <rect x="-44.5" y="-64.5" width="89" height="129" rx="5" fill="#9c1f2b" />
    <rect
      x="-40.5"
      y="-60.5"
      width="81"
      height="121"
      rx="2.5"
      fill="none"
      stroke="#fbf7ee"
      stroke-width="0.8"
    />
    <path :d="STITCHES" />
    <path d="M-40.5-41h81M-40.5 41h81" stroke="#fbf7ee" stroke-width="0.8" />
    <g v-for="quarter in 4" :key="quarter" :transform="`rotate(${quarter * 90}) scale(1.2)`">
      <path :d="ARM" />
      <path :d="stitch(0, -26) + stitch(20, -20)" />
    </g>
  </g>
</template>
