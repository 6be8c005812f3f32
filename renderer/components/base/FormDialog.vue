<script setup lang="ts">
import { useId } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from './BaseButton.vue';
import BaseDialog from './BaseDialog.vue';

/** A few fields, with Cancel and Save. Enter saves. */
defineProps<{ title: string }>();
const emit = defineEmits<{ save: []; close: [] }>();

const { t } = useI18n();
const form = useId();
</script>

<template>
  <BaseDialog :title="title" size="small" @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="emit('save')">
      <slot />
    </form>
    <template #actions>
      <BaseButton @click="emit('close')">{{ t('common.cancel') }}</BaseButton>
      <BaseButton type="submit" variant="primary" :form="form">{{ t('common.save') }}</BaseButton>
    </template>
  </BaseDialog>
</template>
