<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { ManageInfo, TableInfo } from '../../../shared/protocol';
import { lazy } from '../../components/lazy';
import { desktop } from '../../connection/bridge';
import InviteCard from '../../hosting/InviteCard.vue';

const DesktopControls = lazy(() => import('../../desktop/DesktopControls.vue'));
defineProps<{ table: TableInfo; manage: ManageInfo }>();

const { t } = useI18n();
</script>

<template>
  <section class="stack lobby-invite">
    <h2>{{ t('lobby.invite.title') }}</h2>
    <InviteCard :table="table" :manage="manage" />
    <DesktopControls v-if="desktop" />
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
