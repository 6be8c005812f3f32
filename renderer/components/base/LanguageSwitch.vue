<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { Language } from '../../i18n/language';
import SegmentedChoice from './SegmentedChoice.vue';

const OPTIONS = [
  { value: 'nb', label: 'Norsk', lang: 'nb' },
  { value: 'en', label: 'English', lang: 'en' },
] as const;

const language = defineModel<Language>({ required: true });
const { t } = useI18n();
</script>

<template>
  <SegmentedChoice v-model="language" :label="t('common.language')" :options="OPTIONS" />
</template>
