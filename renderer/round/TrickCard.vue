<script setup lang="ts">
import { Eye, Trophy } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Card } from '../../shared/engine';
import PlayingCard from '../components/cards/PlayingCard.vue';

/** A card that lies open for the table to see. It is `--card` wide. */
defineProps<{ card: Card; mark?: 'winning' | 'forehead'; simple?: boolean }>();
const { t } = useI18n();
</script>

<template>
  <div class="card trick-spot" :class="mark && `is-${mark}`">
    <PlayingCard :card="card" :small="simple" />
    <span v-if="mark" class="trick-badge" role="img" :aria-label="t(`round.marks.${mark}`)">
      <component :is="mark === 'winning' ? Trophy : Eye" aria-hidden="true" />
    </span>
    <slot />
  </div>
</template>

<style>
.trick-spot {
  --badge: max(18px, var(--card) * 0.3);
  --glow: max(1px, var(--card) * 0.016);

  position: relative;
  flex: none;
  width: var(--card);
  border-radius: 8% / 5.7%;
}

.trick-spot.is-winning .playing-card {
  box-shadow:
    0 0 0 var(--glow) var(--felt-deep),
    0 0 0 calc(var(--glow) * 3) #9be0b4;
}

.trick-spot.is-forehead {
  transform: rotate(-5deg) scale(0.88);
}

.trick-badge {
  position: absolute;
  bottom: -5px;
  left: -4px;
  display: grid;
  place-items: center;
  width: var(--badge);
  height: var(--badge);
  border: var(--glow) solid var(--felt-deep);
  border-radius: 50%;
  background: var(--cream);
  color: var(--felt-deep);
}

.is-winning .trick-badge {
  background: #9be0b4;
}

.trick-spot .trick-badge svg {
  width: 66%;
  height: 66%;
}

.is-large .trick-spot {
  z-index: 3;
}

.is-large .trick-spot.is-winning {
  z-index: 4;
  box-shadow: 0 0 1.2em 0.2em rgb(155 224 180 / 55%);
}

.is-large .trick-badge {
  inset: -0.5em -0.5em auto auto;
}
</style>
