<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';

/** Stands where there is nothing to show, and says why. */
defineProps<{ text: string; canRetry?: boolean }>();
defineEmits<{ retry: [] }>();

const { t } = useI18n();
</script>

<template>
  <div class="empty-note stack">
    <p :role="canRetry ? 'alert' : undefined">{{ text }}</p>
    <BaseButton v-if="canRetry" @click="$emit('retry')">{{ t('common.tryAgain') }}</BaseButton>
  </div>
</template>

<style scoped>
.empty-note {
  justify-items: center;
  max-width: 30rem;
  margin-inline: auto;
  padding-block: var(--space-6);
  color: var(--text-soft);
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
