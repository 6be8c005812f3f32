<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore } from '../stores/table';

const { t } = useI18n();
const table = useTableStore();
const preferences = usePreferencesStore();
</script>

<template>
  <BaseSwitch v-model="preferences.largeText" :label="t('hand.ease.largeText')" />
  <BaseSwitch
    v-if="table.me && table.snapshot?.table.mode === 'cards'"
    v-model="preferences.onlyMyCards"
    :label="t('hand.ease.onlyMyCards')"
    :hint="t('hand.ease.onlyMyCardsHint')"
  />
</template>
