<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../components/base/BaseButton.vue';
import { theDesktop } from './bridge';

const { t } = useI18n();

/** A double click would swap the screens back. */
function swap({ detail: clicks }: MouseEvent): void {
  if (clicks < 2) void theDesktop().swapScreens();
}
</script>

<template>
  <BaseButton :icon="ArrowLeftRight" @click="swap">{{ t('desktop.display.swap') }}</BaseButton>
</template>
