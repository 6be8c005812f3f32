<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { useI18n } from 'vue-i18n';

defineProps<{ count: number }>();
const { t } = useI18n();
</script>

<template>
  <span
    v-if="count > 0"
    class="warning-count"
    role="img"
    :aria-label="t('pad.warn.count', count)"
    :title="t('pad.warn.count', count)"
  >
    <Flag aria-hidden="true" />{{ count }}
  </span>
</template>

<style scoped>
.warning-count {
  display: inline-flex;
  flex: none;
  gap: 1px;
  align-items: center;
  padding: 0 0.3em;
  border-radius: 0.35em;
  background: var(--brass);
  color: var(--ink);
  font-weight: 700;
}

svg {
  width: 0.95em;
  height: 0.95em;
}
</style>
