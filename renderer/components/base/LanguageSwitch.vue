<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { usePreferencesStore } from '../../stores/preferences';
import SegmentedChoice from './SegmentedChoice.vue';

const OPTIONS = [
  { value: 'nb', label: 'Norsk', lang: 'nb' },
  { value: 'en', label: 'English', lang: 'en' },
] as const;

const { t } = useI18n();
const preferences = usePreferencesStore();
</script>

<template>
  <SegmentedChoice v-model="preferences.language" :label="t('common.language')" :options="OPTIONS" />
</template>
