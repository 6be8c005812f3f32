<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { ManageInfo, TableInfo } from '../../../shared/protocol';
import FoldOut from '../../components/base/FoldOut.vue';
import { useLasting } from '../../components/base/timing';
import NetworkHelp from '../../components/NetworkHelp.vue';

const { table, manage } = defineProps<{ table: TableInfo; manage: ManageInfo }>();

/** About the time that it takes to find a phone, scan, and start to wonder. */
const NETWORK_HELP_AFTER_MS = 40_000;

const { t } = useI18n();
const hasNobodyConnected = useLasting(() => !manage.reached && table.network === 'up', NETWORK_HELP_AFTER_MS);
</script>

<template>
  <FoldOut v-if="hasNobodyConnected" :open="table.mode === 'cards'" :title="t('lobby.invite.nobody')">
    <NetworkHelp :platform="manage.platform" />
  </FoldOut>
</template>
