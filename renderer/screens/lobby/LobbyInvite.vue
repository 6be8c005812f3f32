<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { ManageInfo, TableInfo } from '../../../shared/protocol';
import FoldOut from '../../components/base/FoldOut.vue';
import { useLasting } from '../../components/base/timing';
import { lazy } from '../../components/lazy';
import { desktop } from '../../connection/bridge';
import InviteCard from '../../hosting/InviteCard.vue';

const NetworkHelp = lazy(() => import('../../components/NetworkHelp.vue'));
const DesktopControls = lazy(() => import('../../desktop/DesktopControls.vue'));
const { table, manage } = defineProps<{ table: TableInfo; manage: ManageInfo }>();

/** About the time that it takes to find a phone, scan, and start to wonder. */
const NETWORK_HELP_AFTER_MS = 40_000;

const { t } = useI18n();
const hasNobodyConnected = useLasting(() => !manage.reached && table.network === 'up', NETWORK_HELP_AFTER_MS);
</script>

<template>
  <section class="stack lobby-invite">
    <h2>{{ t('lobby.invite.title') }}</h2>
    <InviteCard :table="table" :manage="manage" />
    <DesktopControls v-if="desktop" />
    <FoldOut
      v-if="hasNobodyConnected"
      class="paper leaf"
      :open="table.mode === 'cards'"
      :title="t('lobby.invite.nobody')"
    >
      <NetworkHelp :platform="manage.platform" />
    </FoldOut>
  </section>
</template>

<style scoped>
.lobby-invite {
  --qr-size: 200px;
}

h2 {
  font-size: var(--text-l);
  text-align: center;
}

@media (min-width: 760px) {
  .lobby-invite {
    --qr-size: max(150px, 42vh);
    --address-size: var(--text-xl);
  }
}

/* Leaves room for the TV's button beneath. */
@media (max-height: 800px) {
  .lobby-invite :deep(.join-steps) {
    --code-size: 7.8em;
  }
}
</style>
