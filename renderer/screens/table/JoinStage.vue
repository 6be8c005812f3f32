<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { TableInfo } from '../../../shared/protocol';
import JoinCard from './JoinCard.vue';
import JoinHint from './JoinHint.vue';

defineProps<{ table: TableInfo }>();
const { t } = useI18n();
</script>

<template>
  <div class="tv-page tv-beside">
    <JoinCard :table="table" />
    <div class="join-stage-words">
      <h1 class="tv-title">{{ t('common.panels.qr') }}</h1>
      <JoinHint :table="table" />
      <p>{{ t('table.comeBack') }}</p>
    </div>
  </div>
</template>

<style>
.join-stage-words {
  display: grid;
  gap: 0.7em;
  max-width: 20em;
}

.join-stage-words p {
  font-size: 1.2em;
}
</style>
