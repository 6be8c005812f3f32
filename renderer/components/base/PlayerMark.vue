<script setup lang="ts">
import { computed } from 'vue';
import { lookOf } from './looks';

/** As large as the text beside it, unless `--mark-size` says otherwise. */
const { look } = defineProps<{ look: number }>();
const drawing = computed(() => lookOf(look));
</script>

<template>
  <svg class="player-mark" viewBox="0 0 24 24" aria-hidden="true">
    <path
      :d="drawing.path"
      :fill="drawing.colour"
      :stroke="drawing.ink"
      stroke-width="1.5"
      stroke-linejoin="round"
    />
  </svg>
</template>

<style>
.player-mark {
  width: var(--mark-size, 1.1em);
  height: var(--mark-size, 1.1em);
  vertical-align: -0.18em;
}
</style>
