<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { TableInfo } from '../../../shared/protocol';
import QrCode from '../../components/base/QrCode.vue';
import JoinSteps from '../../components/JoinSteps.vue';
import NoNetwork from '../../components/NoNetwork.vue';

const { table } = defineProps<{ table: TableInfo }>();
const { t } = useI18n();

/** As someone would type it. */
const address = computed(() => table.joinUrl.replace(/^http:\/\/|[/?].*$/g, ''));
</script>

<template>
  <NoNetwork v-if="table.network === 'none'" class="join-card paper" />
  <JoinSteps v-else-if="table.wifi" :table="table" :wifi="table.wifi" />
  <div v-else class="join-card paper">
    <QrCode :text="table.joinUrl" />
    <p class="join-card-hint">{{ t('table.orType') }}</p>
    <p class="join-card-address" :class="{ 'is-long': address.length > 19 }">{{ address }}</p>
    <p v-if="table.code" class="join-card-code">
      {{ t('common.tableCode') }} <b>{{ table.code }}</b>
    </p>
  </div>
</template>

<style>
.join-card {
  flex: none;
  width: 17.4em;
  padding: 0.7em 0.7em 0.9em;
  border-radius: 0.9em;
  box-shadow: 0 0.4em 1.2em rgb(0 0 0 / 45%);
  text-align: center;
}

.join-card.no-network {
  padding: 1.2em;
}

.join-card.no-network .soft {
  font-size: 1em;
}

.join-card .qr-code {
  width: 100%;
  margin-bottom: 0.3em;
}

.join-card-hint {
  color: var(--text-soft);
}

.join-card-address {
  font-size: 1.4em;
  font-weight: 750;
  letter-spacing: -0.03em;
  overflow-wrap: anywhere;
}

.join-card-address.is-long {
  font-size: 1.2em;
}

.join-card-code b {
  margin-left: 0.15em;
  font-size: 1.7em;
  font-weight: 800;
  letter-spacing: 0.08em;
}
</style>
