<script setup lang="ts">
import type { Component } from 'vue';
import { useI18n } from 'vue-i18n';

defineProps<{ format: { key: string; icon: Component } }>();
const { t } = useI18n();
</script>

<template>
  <button type="button" class="format tile">
    <component :is="format.icon" :size="28" aria-hidden="true" />
    <span>
      <b>{{ t(`book.save.${format.key}.name`) }}</b>
      <span class="soft">{{ t(`book.save.${format.key}.use`) }}</span>
    </span>
  </button>
</template>

<style scoped>
.format {
  gap: var(--space-3);
  padding: var(--space-3);
  overflow-wrap: anywhere;
}

.format > span {
  display: grid;
}
</style>
