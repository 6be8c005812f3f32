<script setup lang="ts">
import { Wifi } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ManageInfo, TableInfo } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import QrCode from '../components/base/QrCode.vue';
import SelectField from '../components/base/SelectField.vue';
import JoinSteps from '../components/JoinSteps.vue';
import NoNetwork from '../components/NoNetwork.vue';
import { useTableStore } from '../stores/table';
import WifiDialog from './WifiDialog.vue';

/** The table's QR code and address, for others to join by. */
const { table, manage } = defineProps<{ table: TableInfo; manage: ManageInfo | null }>();
const { t } = useI18n();
const store = useTableStore();
const isSwitching = ref(false);
const isTypingWifi = ref(false);

const host = computed(() => table.joinUrl.split('/')[2] ?? '');
const withheldWifi = computed(() => manage?.withheldWifi);
const savedWifi = computed(() => table.wifi ?? withheldWifi.value ?? null);
const addresses = computed(() =>
  (manage?.addresses ?? []).map(({ address, adapter }) => ({
    value: address,
    label: `${address} (${adapter})`,
  })),
);
</script>

<template>
  <div class="invite-card">
    <NoNetwork v-if="table.network !== 'up'" class="paper leaf" :platform="manage?.platform" />
    <template v-if="table.network !== 'none'">
      <template v-if="table.wifi">
        <JoinSteps :table="table" :wifi="table.wifi" />
        <p class="soft">{{ t('network.steps.stay') }}</p>
      </template>
      <template v-else>
        <QrCode class="code" :text="table.joinUrl" />
        <div class="words">
          <p class="soft">{{ t('lobby.invite.how') }}</p>
          <p class="address" translate="no">{{ host }}</p>
          <p v-if="table.code" class="table-code">
            {{ t('common.tableCode') }} <strong>{{ table.code }}</strong>
          </p>
        </div>
      </template>
    </template>
    <BaseButton
      v-if="withheldWifi && table.network !== 'none'"
      :icon="Wifi"
      @click="store.request({ type: 'set-wifi', wifi: withheldWifi })"
    >
      {{ t('network.form.confirm', { name: isolate(withheldWifi.name) }) }}
    </BaseButton>
    <div v-if="manage" class="choices">
      <BaseButton class="soft" variant="quiet" @click="isTypingWifi = true">
        <u>{{ savedWifi ? t('network.form.change') : t('network.form.add') }}</u>
      </BaseButton>
      <WifiDialog v-if="isTypingWifi" :wifi="savedWifi" @close="isTypingWifi = false" />
      <template v-if="addresses.length > 1">
        <SelectField
          v-if="isSwitching"
          :model-value="host.replace(/:\d+$/, '')"
          :label="t('lobby.invite.address')"
          :options="addresses"
          @update:model-value="store.request({ type: 'configure', address: $event })"
        />
        <BaseButton v-else class="soft" variant="quiet" @click="isSwitching = true">
          <u>{{ t('lobby.invite.otherAddress') }}</u>
        </BaseButton>
      </template>
    </div>
  </div>
</template>

<style scoped>
.invite-card,
.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  justify-items: center;
  text-align: center;
}

.words {
  gap: var(--space-1);
}

.choices {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  max-width: 100%;
}

.code {
  width: min(100%, var(--qr-size, 44vh));
  border-radius: 4.6%;
  box-shadow: var(--shadow-card);
}

.address {
  font-size: var(--address-size, var(--text-l));
  font-weight: 720;
  overflow-wrap: anywhere;
}

.table-code strong {
  margin-left: 0.2em;
  font-size: var(--text-xl);
  letter-spacing: 0.12em;
}
</style>
