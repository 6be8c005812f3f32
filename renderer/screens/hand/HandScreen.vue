<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import type { Coach } from '../../round/coach';
import HandRound from './HandRound.vue';

/** Its slots are HandRound's. */
defineProps<{ snapshot: Snapshot; coach?: Coach }>();

const { t } = useI18n();
</script>

<template>
  <HandRound v-if="snapshot.game?.round" :snapshot="snapshot" :round="snapshot.game.round" :coach="coach">
    <template v-if="$slots.buttons" #buttons><slot name="buttons" /></template>
    <template v-if="$slots.actions" #actions><slot name="actions" /></template>
    <template v-if="$slots.cover" #cover><slot name="cover" /></template>
  </HandRound>
  <main v-else class="before-deal">
    <h1>{{ t(snapshot.table.paused ? 'events.paused' : 'hand.wait.deal') }}</h1>
  </main>
</template>

<style scoped>
.before-deal {
  display: grid;
  place-items: center;
  min-height: var(--window-height);
  padding: var(--space-4);
  text-align: center;
}
</style>
