<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { SUITS } from '../../../shared/engine';
import SuitIcon from '../../components/cards/SuitIcon.vue';

const { t } = useI18n();
</script>

<template>
  <div class="home-title">
    <!-- Not real cards, which would fetch the court figures while the app starts. -->
    <div class="fan" aria-hidden="true" data-overlaps>
      <span v-for="(suit, place) in SUITS" :key="suit" class="card" :style="{ '--place': place - 1.5 }">
        <SuitIcon class="corner" :suit="suit" decorative />
        <SuitIcon v-if="place === SUITS.length - 1" class="pip" :suit="suit" decorative />
      </span>
    </div>
    <div>
      <h1>Bondebridge</h1>
      <p>{{ t('home.tagline') }}</p>
    </div>
  </div>
</template>

<style scoped>
.home-title {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-6);
  align-items: center;
  justify-content: center;
  margin-bottom: 1.5vh;
}

.fan {
  position: relative;
  width: 13.5em;
  height: 8.2em;
  font-size: clamp(12px, 2.1vh, 20px);
}

.card {
  position: absolute;
  top: 0.2em;
  left: 4.25em;
  display: grid;
  place-items: center;
  width: 5em;
  height: 7em;
  border-radius: 0.5em;
  background: var(--cream);
  box-shadow: var(--shadow-card);
  transform: rotate(calc(var(--place) * 14deg));
  transform-origin: 50% 160%;
}

.corner {
  position: absolute;
  top: 0.3em;
  left: 0.22em;
  font-size: 1.4em;
}

.pip {
  font-size: 2.7em;
}

h1 {
  font-size: min(4.25rem, 12vw);
  font-weight: 820;
  line-height: 1.15;
  letter-spacing: -0.035em;
}

p {
  color: var(--text-soft);
  font-size: var(--text-l);
}
</style>
