<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { Platform } from '../../shared/protocol/bridge';

/** What to try when devices in the same room cannot see each other, the likeliest cause first. */
defineProps<{ platform: Platform }>();
const { t } = useI18n();
</script>

<template>
  <ol class="network-help">
    <li>
      <b>{{ t('network.wifi.title') }}</b> {{ t('network.wifi.text') }}
    </li>
    <li>
      <b>{{ t('network.android.title') }}</b> {{ t('network.android.text') }}
    </li>
    <li>
      <b>{{ t('network.firewall.title') }}</b> {{ t(`network.firewall.${platform}`) }}
    </li>
    <li>
      <b>{{ t('network.permission.title') }}</b> {{ t(`network.permission.${platform}`) }}
    </li>
    <li>
      <b>{{ t('network.guest.title') }}</b> {{ t('network.guest.text') }}
    </li>
    <li>
      <b>{{ t('network.hotspot.title') }}</b> {{ t('network.hotspot.text') }}
    </li>
  </ol>
</template>

<style scoped>
.network-help {
  display: grid;
  gap: var(--space-2);
  padding-inline-start: 1.4em;
  color: var(--text-soft);
  font-size: var(--text-s);
  text-align: start;
}

b,
li::marker {
  color: var(--text);
  font-weight: 650;
}
</style>
