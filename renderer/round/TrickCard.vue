<script setup lang="ts">
import { ArrowBigUp, Eye, Flag } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Card } from '../../shared/engine';
import PlayingCard from '../components/cards/PlayingCard.vue';

/** A card that lies open for the table to see. It is `--card` wide. */
defineProps<{ card: Card; mark?: 'winning' | 'forehead'; isLed?: boolean; simple?: boolean }>();
const { t } = useI18n();
</script>

<template>
  <div class="card trick-spot" :class="[mark && `is-${mark}`, { 'is-led': isLed }]">
    <PlayingCard :card="card" :small="simple" />
    <span v-if="mark" class="trick-badge" role="img" :aria-label="t(`round.marks.${mark}`)">
      <component :is="mark === 'winning' ? ArrowBigUp : Eye" aria-hidden="true" />
    </span>
    <span v-if="isLed" class="trick-led" role="img" :aria-label="t('round.marks.led')" data-overlaps>
      <Flag v-if="simple" aria-hidden="true" />
      <template v-else>{{ t('round.led') }}</template>
    </span>
  </div>
</template>

<style>
.trick-spot {
  --badge: max(16px, var(--card) * 0.27);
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
  top: -5px;
  right: -5px;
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

/* On the edge, clear of both indices. */
.trick-led {
  position: absolute;
  bottom: -0.45em;
  left: -0.3em;
  padding: 0 0.35em;
  border: 1px solid var(--cream);
  border-radius: 0.7em;
  background: var(--felt-deep);
  color: var(--cream);
  font-size: max(11px, var(--card) * 0.14);
  font-weight: 650;
  line-height: 1.3;
  letter-spacing: -0.02em;
  white-space: nowrap;
}

.trick-led svg {
  display: block;
  width: 0.9em;
  height: 1.4em;
  fill: currentcolor;
}

.is-winning .trick-badge svg {
  fill: currentcolor;
}

.is-large .trick-led {
  bottom: -0.4em;
  left: -0.15em;
  font-size: 1em;
  line-height: 1.1;
}

.is-large .trick-spot {
  z-index: 3;
}

.is-large .trick-spot.is-winning {
  z-index: 4;
  box-shadow: 0 0 1.2em 0.2em rgb(155 224 180 / 55%);
}

.is-large .trick-spot.is-led {
  z-index: 5;
}

.is-large .trick-badge {
  inset: -0.3em -0.3em auto auto;
}
</style>
