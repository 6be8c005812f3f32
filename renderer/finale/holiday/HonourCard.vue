<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { namesText } from '../../components/base/names';
import PlayerMark from '../../components/base/PlayerMark.vue';
import type { Honour } from './holiday-words';

/** Sized in em, for a phone and the TV alike. */
defineProps<{ honour: Honour }>();

/** More faces than these would crowd out the names. */
const MOST_FACES = 3;
</script>

<template>
  <section class="honour-card felt">
    <div class="faces">
      <Crown v-if="honour.isDecided" class="crown" aria-hidden="true" />
      <PlayerMark
        v-for="(holder, index) in honour.holders.slice(0, MOST_FACES)"
        :key="index"
        :player="holder"
        mood="pleased"
      />
    </div>
    <p>{{ honour.title }}</p>
    <h2 class="warm" :class="{ shared: honour.holders.length > 1, many: honour.holders.length > MOST_FACES }">
      {{ namesText(honour.holders) }}
    </h2>
    <slot />
  </section>
</template>

<style scoped>
.honour-card {
  display: flex;
  flex-direction: column;
  gap: 0.25em;
  align-items: center;
  justify-content: center;
  min-width: 0;
  padding: min(1em, 4vw);
  border-radius: 1.2em;
  background: var(--felt) var(--felt-cloth);
  box-shadow:
    inset 0 0 0 0.35em var(--felt),
    inset 0 0 0 0.41em var(--edge);
  text-align: center;
  overflow-wrap: anywhere;
}

h2 {
  font-size: min(2.1em, 10vw);
}

h2.shared {
  font-size: min(1.5em, 8vw);
}

h2.many {
  font-size: 1em;
}

.faces {
  --mark-size: min(5.6em, 20vw);

  display: flex;
  flex-wrap: wrap;
  gap: 0 0.25em;
  justify-content: center;
  width: 100%;
}

.faces .crown {
  width: 100%;
  height: 1.75em;
  fill: currentcolor;
}
</style>
