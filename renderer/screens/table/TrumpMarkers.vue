<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { RoundPlan, Rules } from '../../../shared/engine';
import PlayingCard from '../../components/cards/PlayingCard.vue';

/** The four twos, face up in trump order. */
const { order, coming } = defineProps<{
  order: Rules['trumpOrder'];
  trump: RoundPlan['trump'];
  coming: readonly RoundPlan[];
}>();
const { t } = useI18n();

const suits = computed(() => order.filter((suit) => suit !== null));
const nextSuit = computed(() => coming.find(({ trump }) => trump !== null)?.trump);
</script>

<template>
  <ol class="trump-markers plain-list" :aria-label="t('table.markers')">
    <li v-for="suit in suits" :key="suit" :class="{ 'is-trump': suit === trump }">
      <PlayingCard :card="`2${suit}`" />
      <b v-if="suit === trump">{{ t('table.trump') }}</b>
      <span v-else-if="!trump && suit === nextSuit">{{ t('table.nextMarker') }}</span>
    </li>
  </ol>
</template>

<style>
.trump-markers {
  position: absolute;
  top: calc(19% - 3.6em);
  left: 50%;
  display: flex;
  gap: 0.4em;
  margin-left: -6em;
}

.trump-markers li {
  display: flex;
  flex-direction: column;
  gap: 0.2em;
  align-items: center;
  width: 2.7em;
  margin-top: 0.6em;
}

.trump-markers .is-trump .playing-card {
  box-shadow:
    0 0 0 0.07em var(--felt-deep),
    0 0 0 0.18em var(--cream);
  transform: translateY(-0.5em);
}

@media (max-aspect-ratio: 9/10) {
  .trump-markers {
    top: calc(23% - 6em);
  }
}
</style>
