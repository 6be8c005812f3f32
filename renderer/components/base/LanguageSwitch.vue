<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { LANGUAGE_FACTS, LANGUAGES, type Language } from '../../../shared/locales/languages';
import SegmentedChoice from './SegmentedChoice.vue';

const OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_FACTS[value].name, lang: value }));

const language = defineModel<Language>({ required: true });
const { t } = useI18n();
</script>

<template>
  <SegmentedChoice v-model="language" :label="t('common.language')" :options="OPTIONS" />
</template>
