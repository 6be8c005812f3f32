<script setup lang="ts">
import { Bot, SlidersHorizontal } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { playAlone } from '../../desktop/host-table';
import { useSoloStore } from '../../desktop/solo-choice';
import HomeTile from './HomeTile.vue';
import SoloDialog from './SoloDialog.vue';

const { t } = useI18n();
const solo = useSoloStore();
const isChoosing = ref(false);
const summary = computed(() => {
  const words = { length: t(`solo.lengths.${solo.length}`), level: t(`common.levels.${solo.level}`) };
  return t('solo.summary', { ...words, n: solo.opponents }, solo.opponents);
});
</script>

<template>
  <div class="solo-tile">
    <HomeTile :icon="Bot" :title="t('home.solo.title')" @click="playAlone">{{ summary }}</HomeTile>
    <button type="button" class="tile choose" :aria-label="t('solo.change.label')" @click="isChoosing = true">
      <SlidersHorizontal aria-hidden="true" />
      {{ t('solo.change.caption') }}
    </button>
    <SoloDialog v-if="isChoosing" @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.solo-tile {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 8px;
}

.choose {
  flex-direction: column;
  gap: 2px;
  justify-content: center;
  padding: var(--space-2) min(var(--space-3), 2vw);
  border-radius: var(--radius-l);
  font-size: var(--text-xs);
}
</style>
