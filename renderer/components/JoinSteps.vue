<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { wifiQrText, type TableInfo, type Wifi } from '../../shared/protocol';
import QrCode from './base/QrCode.vue';

/** How to join: first the Wi-Fi's QR code, then the table's. It is measured in em, so that a phone, a laptop and a TV can all show it. */
defineProps<{ table: TableInfo; wifi: Wifi }>();
const { t } = useI18n();
</script>

<template>
  <ol
    class="join-steps plain-list"
    :class="{ 'is-wordy': wifi.name.length > 20 || wifi.password.length > 14 }"
  >
    <li class="paper">
      <QrCode :text="wifiQrText(wifi)" :label="t('network.steps.wifiCode', { name: wifi.name })" />
      <div class="join-steps-words">
        <span class="join-steps-number">1</span>
        <p class="join-steps-title">{{ t('network.steps.wifi') }}</p>
        <p class="join-steps-typed" dir="auto">{{ wifi.name }}</p>
      </div>
      <p class="join-steps-foot">
        <template v-if="wifi.password">
          {{ t('network.form.password') }} <b class="join-steps-typed" dir="ltr">{{ wifi.password }}</b>
        </template>
        <template v-else>{{ t('network.steps.open') }}</template>
      </p>
    </li>
    <li class="paper">
      <QrCode :text="table.joinUrl" />
      <div class="join-steps-words">
        <span class="join-steps-number">2</span>
        <p class="join-steps-title">{{ t('network.steps.table') }}</p>
        <p v-if="table.code">
          {{ t('common.tableCode') }} <b>{{ table.code }}</b>
        </p>
      </div>
      <p class="join-steps-foot">
        {{ t('network.steps.or') }} <b>{{ table.joinUrl.split('/')[2] }}</b>
      </p>
    </li>
  </ol>
</template>

<style>
.join-steps {
  --code-size: 9.4em;

  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5em;
  width: 17.4em;
  max-width: 100%;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
}

.join-steps.is-wordy {
  --code-size: 8.4em;
}

.join-steps > li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  padding: 0.3em 0.3em 0.5em;
  border-radius: 0.9em;
  box-shadow: 0 0.3em 0.9em rgb(0 0 0 / 40%);
}

/* On opposite sides, the codes are far enough apart for a camera to take one at a time. */
.join-steps > li + li {
  flex-direction: row-reverse;
}

.join-steps .qr-code {
  width: var(--code-size);
  max-width: 100%;
  height: var(--code-size);
}

.join-steps-words {
  flex: 1 1 6em;
  min-width: 0;
  padding: 0 0.2em;
}

.join-steps-number {
  display: inline-block;
  width: 1.4em;
  border-radius: 50%;
  background: var(--ink);
  color: var(--cream);
  font-size: 1.2em;
  font-weight: 800;
  line-height: 1.4;
}

.join-steps-title {
  margin: 0.15em 0;
  font-size: 1.1em;
  font-weight: 750;
}

.join-steps-foot {
  width: 100%;
  color: var(--text-soft);
}

.join-steps-foot b {
  color: var(--text);
}

/* A long password starts beside its label, to save a line. */
.is-wordy .join-steps-foot .join-steps-typed {
  word-break: break-all;
}

/* Every space counts in what must be typed. */
.join-steps-typed {
  white-space: pre-wrap;
}
</style>
