<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import { isolate } from '../../components/base/isolate';
import { useBookForm } from './use-book-form';

defineProps<{ name: string }>();

const { t } = useI18n();
const { error, send } = useBookForm();
const isAsking = ref(false);

async function end(): Promise<void> {
  isAsking.value = false;
  await send({ type: 'end-series' });
}
</script>

<template>
  <div>
    <BaseButton :icon="Crown" @click="isAsking = true">{{ t('holiday.series.end') }}</BaseButton>
    <p v-if="error" class="problem-text" role="alert">{{ error }}</p>
    <ConfirmDialog
      v-if="isAsking"
      :title="t('holiday.series.endQuestion')"
      :action="t('holiday.series.endAction')"
      @confirm="end"
      @close="isAsking = false"
    >
      {{ t('holiday.series.endText', { name: isolate(name) }) }}
    </ConfirmDialog>
  </div>
</template>
