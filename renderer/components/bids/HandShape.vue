<script setup lang="ts">
import { computed } from 'vue';

/** One hand, palm outwards, holding up 0 to 5 fingers. The thumb is the fifth. */
const props = defineProps<{ fingers: number }>();

/** From the forefinger to the little finger: left edge, knuckle, length and lean when raised. */
const FINGERS = [
  { x: 24, knuckle: 44, length: 34, lean: -9 },
  { x: 37, knuckle: 41, length: 37, lean: -1 },
  { x: 50, knuckle: 43, length: 34, lean: 7 },
  { x: 63, knuckle: 48, length: 26, lean: 17 },
] as const;
const WIDTH = 13;

const raised = computed(() => FINGERS.slice(0, props.fingers));
const curled = computed(() => FINGERS.slice(props.fingers));
</script>

<template>
  <g fill="#f6dfbd" stroke="#4a3320" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
    <rect
      v-for="{ x, knuckle, length, lean } in raised"
      :key="x"
      :x="x"
      :y="knuckle - length"
      :width="WIDTH"
      :height="length + 26"
      :rx="WIDTH / 2"
      :transform="`rotate(${lean} ${x + WIDTH / 2} ${knuckle + 14})`"
    />
    <path d="M24 54V76Q24 91 35 98V106H66V98Q76 91 76 76V58L50 50Z" stroke="none" />
    <path d="M24 54V76Q24 91 35 98V106H66V98Q76 91 76 76V58" fill="none" />
    <rect
      v-for="{ x, knuckle } in curled"
      :key="x"
      :x="x"
      :y="knuckle"
      :width="WIDTH"
      :height="74 - knuckle"
      :rx="WIDTH / 2"
    />
    <template v-if="fingers >= 5">
      <path d="M35 98Q22 92 15 79L5 63C1 55 11 50 16 57L24 68" />
      <path d="M24 68 38 96" stroke="#f6dfbd" stroke-width="1.5" stroke-linecap="butt" />
      <path d="M31 73Q43 77 45 90M42 67Q54 72 67 67" fill="none" stroke-width="1.4" opacity="0.5" />
    </template>
    <path v-else d="M35 98Q19 90 18 75Q18 65 28 65L50 66C59 67 58 79 49 79H38Q44 83 45 90" />
    <rect x="30" y="101" width="41" height="13" rx="3" fill="var(--cuff, #9c1f2b)" />
  </g>
</template>
