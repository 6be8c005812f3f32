<script setup lang="ts">
import { onMounted, onUnmounted } from 'vue';
import { PORTRAIT_FRAME } from '../../../components/base/portrait';
import type { Drawing } from './drawing';
import { FONT } from './pen';

/** Unseen on screen. While it is mounted, printing the window in any way prints this alone, on one page. */
defineProps<{ drawing: Drawing }>();

const { classList } = document.documentElement;
onMounted(() => classList.add('has-printed-page'));
onUnmounted(() => classList.remove('has-printed-page'));
</script>

<template>
  <Teleport to="body">
    <svg
      class="printed-page"
      :viewBox="`0 0 ${drawing.width} ${drawing.height}`"
      preserveAspectRatio="xMidYMin meet"
      stroke-linejoin="round"
      text-rendering="geometricPrecision"
      :font-family="FONT"
    >
      <clipPath id="printed-face"><path :d="PORTRAIT_FRAME" /></clipPath>
      <template v-for="(mark, index) in drawing.marks" :key="index">
        <text
          v-if="mark.kind === 'text'"
          :x="mark.x"
          :y="mark.y"
          :font-size="mark.size"
          :font-weight="mark.weight"
          :fill="mark.colour"
          :text-anchor="mark.anchor"
          v-text="mark.text"
        />
        <g
          v-else-if="mark.kind === 'face'"
          clip-path="url(#printed-face)"
          stroke-linecap="round"
          :transform="`translate(${mark.at[0]} ${mark.at[1]}) scale(${mark.at[2]})`"
        >
          <path
            v-for="({ path, fill, stroke, width }, layer) in mark.strokes"
            :key="layer"
            :d="path"
            :fill="fill ?? 'none'"
            :stroke="stroke"
            :stroke-width="width"
          />
        </g>
        <path
          v-else
          :d="mark.path"
          :fill="mark.fill ?? 'none'"
          :stroke="mark.stroke"
          :stroke-width="mark.width"
          :transform="mark.at && `translate(${mark.at[0]} ${mark.at[1]}) scale(${mark.at[2]})`"
        />
      </template>
    </svg>
  </Teleport>
</template>

<style>
.printed-page {
  display: none;
  /* As on the canvas that measured the text. */
  font-variant-numeric: normal;
}

@page {
  margin: 8mm;
}

@media print {
  .has-printed-page,
  .has-printed-page body {
    height: 100%;
    min-height: 0;
    overflow: hidden;
    background: #fff;
  }

  .has-printed-page body > * {
    display: none;
  }

  .has-printed-page body > .printed-page {
    display: block;
    width: 100%;
    height: 100%;
  }
}
</style>
