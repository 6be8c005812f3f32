<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { Platform } from '../../shared/protocol/bridge';

/** How to make a network where there is none. Only those who run the table know the host's `platform`. */
defineProps<{ platform?: Platform }>();
const { t } = useI18n();
</script>

<template>
  <div class="no-network">
    <p role="status">
      <b>{{ t('network.none.title') }}</b>
    </p>
    <p>{{ t('network.none.phone') }}</p>
    <p v-if="platform">{{ t(`network.own.${platform}`) }}</p>
    <p class="soft">{{ t('network.none.follows') }}</p>
  </div>
</template>

<style>
.no-network {
  display: grid;
  gap: 0.7em;
  text-align: start;
  overflow-wrap: anywhere;
}
</style>
