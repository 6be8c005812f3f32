<script setup lang="ts">
import { useI18n } from 'vue-i18n';

/** A ring for each trick bid, filled as it is won. It takes the size and colour of the text, and wraps. */
defineProps<{ bid: number; taken: number; decorative?: boolean }>();

const { t } = useI18n();
</script>

<template>
  <span
    class="bid-rings"
    :role="decorative ? undefined : 'img'"
    :aria-label="decorative ? undefined : t('cards.takenOfBid', { taken, bid })"
    :aria-hidden="decorative || undefined"
  >
    <svg v-if="bid === 0" viewBox="-10 -10 20 20"><path d="M-6 0H6" /></svg>
    <svg v-for="ring in bid" :key="ring" viewBox="-10 -10 20 20">
      <circle r="7.5" />
      <circle v-if="ring <= taken" class="bid-rings-won" r="7.5" />
    </svg>
    <svg
      v-for="extra in Math.max(0, taken - bid)"
      :key="-extra"
      class="bid-rings-extra"
      viewBox="-10 -10 20 20"
    >
      <path d="M-6-6 6 6M6-6-6 6" />
    </svg>
  </span>
</template>

<style>
:where(.bid-rings) {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0.1em;
  justify-content: center;
}

.bid-rings svg {
  flex: none;
  width: 1em;
  height: 1em;
  fill: none;
  stroke: currentcolor;
  stroke-linecap: round;
  stroke-width: 2.5;
}

.bid-rings .bid-rings-won {
  fill: currentcolor;
}

.bid-rings .bid-rings-extra {
  stroke: var(--ring-extra, #ff9d94);
  stroke-width: 3.5;
}
</style>
