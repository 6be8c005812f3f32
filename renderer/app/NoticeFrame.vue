<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';

/** Makes room for notices above the screen, so that they cover no card or button. */
const { t } = useI18n();
const height = ref(0);
useResizeObserver(useTemplateRef('notices'), ([entry]) => (height.value = entry?.contentRect.height ?? 0));
</script>

<template>
  <section ref="notices" class="notices" :aria-label="height > 0 ? t('app.notices') : undefined">
    <slot name="notices" />
  </section>
  <div :style="{ '--window-height': `calc(var(--full-height) - ${height}px)` }"><slot /></div>
</template>

<style scoped>
.notices {
  position: sticky;
  top: 0;
  z-index: 50;
  max-height: 50vh;
  overflow-y: auto;
}

@media print {
  .notices {
    display: none;
  }
}
</style>
