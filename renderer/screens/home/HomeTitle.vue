<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Face } from '../../../shared/protocol';
import PlayerMark from '../../components/base/PlayerMark.vue';
import type { Mood } from '../../components/base/portrait';
import SuitFan from '../../components/base/SuitFan.vue';
import { firstFrame } from './first-frame';

/** The animals under the title. The slot lies above them, in the corner. */
const ANIMALS: readonly (readonly [Face, Mood])[] = [
  ['hare', 'calm'],
  ['sheep', 'worried'],
  ['fox', 'pleased'],
  ['cow', 'calm'],
  ['bear', 'beaten'],
  ['moose', 'pleased'],
];

const { t } = useI18n();
// The animals take as long to draw as all the buttons, so they come just after them.
const hasCompany = ref(false);
void firstFrame.then(() => (hasCompany.value = true));
</script>

<template>
  <div class="home-title">
    <div class="sky">
      <div class="fell" />
      <slot />
      <div class="words">
        <h1 class="wordmark">Bondebridge</h1>
        <p>{{ t('home.tagline') }}</p>
      </div>
      <div class="company">
        <div v-for="([face, mood], look) in hasCompany ? ANIMALS : []" :key="face">
          <PlayerMark :player="{ name: '', face, look }" :mood="mood" />
          <SuitFan class="cards" />
        </div>
      </div>
    </div>
    <div class="runner" />
  </div>
</template>

<style scoped>
.home-title {
  --mark-size: min(12vw, max(48px, 18vh - 64px), 170px);
  --runner-height: clamp(28px, 4.4vh, 63px);
}

.sky {
  position: relative;
  z-index: 1;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--space-2) min(var(--space-6), 4vw) 0;
  background: linear-gradient(#071d18, var(--felt));
}

.fell {
  position: absolute;
  inset: 0;
  z-index: -1;
}

.words {
  justify-self: center;
  text-align: center;
}

h1 {
  font-size: min(max(3rem, 10vh - 16px), 12vw);
  line-height: 1.15;
}

p {
  color: var(--text-soft);
  font-size: var(--text-l);
}

.company {
  display: flex;
  gap: calc(0.22 * var(--mark-size));
  justify-content: center;
  height: calc(1.12 * var(--mark-size));
  margin-top: 1.4vh;
}

.company > div {
  position: relative;
  display: flex;
  align-self: flex-start;
  animation: animal-arrives 240ms var(--ease);
}

@keyframes animal-arrives {
  from {
    opacity: 0;
    transform: translateY(12%);
  }
}

.cards {
  position: absolute;
  top: 80%;
  left: 12%;
  width: 76%;
}

/* There is room for the title beside the corner's buttons. */
@media (min-width: 100em) {
  .words {
    margin-top: -1.5rem;
  }
}
</style>
