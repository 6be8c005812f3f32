<script setup lang="ts">
import { Eye, Lightbulb } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../base/BaseButton.vue';

/** The ways to the open hands once a round has been played with dealt cards, and to the review once the game is over. */
defineProps<{ snapshot: Snapshot }>();
const emit = defineEmits<{ open: [panel: 'hands' | 'review'] }>();
const { t } = useI18n();
</script>

<template>
  <template v-if="snapshot.game?.results.some(({ carried }) => !carried)">
    <BaseButton :icon="Eye" @click="emit('open', 'hands')">{{ t('sheet.hands') }}</BaseButton>
    <BaseButton
      v-if="snapshot.table.stage === 'finished'"
      :icon="Lightbulb"
      @click="emit('open', 'review')"
      >{{ t('common.panels.review') }}</BaseButton
    >
  </template>
</template>
