<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { isolate } from '../../components/base/names';
import QrCode from '../../components/base/QrCode.vue';

/** The QR code, for those who have dropped out. */
defineProps<{ names: readonly string[]; address: string }>();
const { t } = useI18n();
</script>

<template>
  <figure class="come-back-code">
    <QrCode :text="address" />
    <figcaption>
      <b>{{ t('table.away', { name: isolate(names[0] ?? ''), n: names.length }, names.length) }}</b>
      {{ t('table.scanToReturn') }}
    </figcaption>
  </figure>
</template>

<style>
.come-back-code {
  z-index: 1;
  display: flex;
  flex: none;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  line-height: 1.1;
  letter-spacing: -0.025em;
}

.come-back-code .qr-code {
  width: 4.7em;
  height: 4.7em;
}

.come-back-code figcaption {
  color: var(--text-soft);
  overflow-wrap: anywhere;
}

.come-back-code b {
  display: block;
  color: var(--text);
}

/* In the corner that the table keeps free. */
.is-wide .come-back-code {
  position: absolute;
  bottom: 0;
  left: 0;
  justify-content: flex-start;
  width: 14.8em;
}

.is-wide .come-back-code.is-narrow {
  width: 10.1em;
}

.is-wide .come-back-code.is-narrow figcaption {
  font-size: 0.68em;
}
</style>
