<script setup lang="ts">
import { computed } from 'vue';
import { faceOf } from '../../../shared/protocol';
import type { Profile } from './player-colours';
import { PORTRAIT_SIDE, portraitOf, type Mood } from './portrait';
import { keepOpen, svgImage } from './svg-image';

/** A player's face. A little larger than the text beside it, unless `--mark-size` says otherwise. */
const { player, mood = 'calm' } = defineProps<{ player: Profile; mood?: Mood }>();

const picture = computed(() => {
  const paths = portraitOf(player, mood).map(
    ({ path, fill = 'none', stroke = 'none', width = 1 }) =>
      `<path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`,
  );
  const content = `<g stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</g>`;
  return keepOpen(svgImage(`0 0 ${PORTRAIT_SIDE} ${PORTRAIT_SIDE}`, content));
});
</script>

<template>
  <img
    class="player-mark"
    :src="picture"
    alt=""
    draggable="false"
    :data-face="faceOf(player)"
    :data-mood="mood"
  />
</template>

<style>
.player-mark {
  flex: none;
  width: var(--mark-size, 1.2em);
  height: var(--mark-size, 1.2em);
  border-radius: 50%;
  vertical-align: -0.24em;
  /* A long press on an image would open the browser's menu. */
  pointer-events: none;
}
</style>
