<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { TableInfo } from '../../../shared/protocol';

/** The line beside the join card. */
defineProps<{ table: TableInfo }>();
const { t } = useI18n();
</script>

<template>
  <p v-if="table.network !== 'up'">{{ t('network.none.short') }}</p>
  <p v-else>{{ table.wifi ? t('network.steps.stay') : t('table.scan') }}</p>
</template>
