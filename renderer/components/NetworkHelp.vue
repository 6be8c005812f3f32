<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Platform } from '../../shared/protocol/bridge';

/**
 * What to try when devices in the same room cannot see each other, the likeliest cause first. `platform` is the
 * computer's. The phones may be of any kind, and a computer that only looks for a table has none to help.
 */
const { platform, withoutPhones } = defineProps<{ platform: Platform; withoutPhones?: boolean }>();
const { t } = useI18n();

const tips = computed(() => [
  ['wifi', 'text'],
  ...(withoutPhones ? [] : ['android', 'androidPermission', 'iphone'].map((topic) => [topic, 'text'])),
  ['firewall', platform],
  ...(platform === 'linux' ? [] : [['permission', platform]]),
  ['guest', 'text'],
  ['hotspot', 'text'],
]);
</script>

<template>
  <ol class="network-help">
    <li v-for="[topic, text] in tips" :key="topic">
      <b>{{ t(`network.${topic}.title`) }}</b> {{ t(`network.${topic}.${text}`) }}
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
