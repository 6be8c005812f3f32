<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../components/base/BaseButton.vue';
import { theDesktop } from '../connection/bridge';

const { t } = useI18n();
const desktop = theDesktop();
</script>

<template>
  <BaseButton :icon="ArrowLeftRight" @click="desktop.swapScreens()">{{
    t('desktop.display.swap')
  }}</BaseButton>
</template>
