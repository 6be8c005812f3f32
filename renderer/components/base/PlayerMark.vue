<script setup lang="ts">
import { computed } from 'vue';
import { faceOf } from '../../../shared/protocol';
import type { Profile } from './player-colours';
import { PORTRAIT_SIDE, portraitOf, type Mood } from './portrait';

/** A player's face. A little larger than the text beside it, unless `--mark-size` says otherwise. */
const { player, mood = 'calm' } = defineProps<{ player: Profile; mood?: Mood }>();
const strokes = computed(() => portraitOf(player, mood));
</script>

<template>
  <svg
    class="player-mark"
    :viewBox="`0 0 ${PORTRAIT_SIDE} ${PORTRAIT_SIDE}`"
    :data-face="faceOf(player)"
    :data-mood="mood"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path
      v-for="({ path, fill, stroke, width }, index) in strokes"
      :key="index"
      :d="path"
      :fill="fill ?? 'none'"
      :stroke="stroke"
      :stroke-width="width"
    />
  </svg>
</template>

<style>
.player-mark {
  width: var(--mark-size, 1.2em);
  height: var(--mark-size, 1.2em);
  overflow: hidden;
  border-radius: 50%;
  vertical-align: -0.24em;
}
</style>
