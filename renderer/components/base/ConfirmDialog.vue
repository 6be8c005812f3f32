<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import BaseButton from './BaseButton.vue';
import BaseDialog from './BaseDialog.vue';

/** Asks before something that cannot be undone. The slot says what will happen. */
defineProps<{ title: string; action: string }>();
const emit = defineEmits<{ confirm: []; close: [] }>();
const { t } = useI18n();
</script>

<template>
  <BaseDialog :title="title" size="small" @close="emit('close')">
    <p><slot /></p>
    <template #actions>
      <BaseButton @click="emit('close')">{{ t('common.cancel') }}</BaseButton>
      <BaseButton variant="danger" @click="emit('confirm')">{{ action }}</BaseButton>
    </template>
  </BaseDialog>
</template>
