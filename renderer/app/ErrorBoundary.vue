<script setup lang="ts">
import { onErrorCaptured, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../components/base/BaseButton.vue';
import { useTableStore } from '../stores/table';

/** Shows a way out when its content fails, and tries again with each snapshot. */
defineProps<{ fillsWindow?: boolean }>();
const { t } = useI18n();
const table = useTableStore();
const hasFailed = ref(false);

// The error goes on to Vue, which logs it.
onErrorCaptured(() => void (hasFailed.value = true));
watch(
  () => table.snapshot,
  () => (hasFailed.value = false),
);

function reload(): void {
  location.reload();
}
</script>

<template>
  <slot v-if="!hasFailed" />
  <component :is="fillsWindow ? 'main' : 'div'" v-else :class="{ alone: fillsWindow }">
    <div class="stack" :class="{ 'paper leaf': fillsWindow }" role="alert">
      <component :is="fillsWindow ? 'h1' : 'h3'">{{ t('app.fault.title') }}</component>
      <p>{{ t('app.fault.text') }}</p>
      <BaseButton variant="primary" @click="reload">{{ t('app.reload') }}</BaseButton>
    </div>
  </component>
</template>

<style scoped>
.alone {
  display: grid;
  place-items: center;
  min-height: var(--window-height);
  padding: var(--space-4);
}

h1 {
  font-size: var(--text-xl);
}
</style>
