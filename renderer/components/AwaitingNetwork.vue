<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import { useI18n } from 'vue-i18n';

/** Stands in for a screen that could not be fetched, and ignores what that one was given. */
defineOptions({ inheritAttrs: false });
const { t } = useI18n();
</script>

<template>
  <p class="awaiting-network" role="status">
    <WifiOff aria-hidden="true" />
    {{ t('app.awaitingNetwork') }}
  </p>
</template>

<style scoped>
.awaiting-network {
  display: grid;
  gap: var(--space-2);
  justify-items: center;
  padding: var(--space-5) var(--space-4);
  color: var(--text-soft);
  text-align: center;
}
</style>
