<script setup lang="ts">
import { RotateCcw, Users } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { useTableStore } from '../../stores/table';

defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const store = useTableStore();
</script>

<template>
  <template v-if="snapshot.you.manages">
    <BaseButton variant="primary" :icon="RotateCcw" @click="store.request({ type: 'rematch' })">
      {{ t('result.playAgain') }}
    </BaseButton>
    <BaseButton :icon="Users" @click="store.request({ type: 'to-lobby' })">{{
      t('result.toLobby')
    }}</BaseButton>
  </template>
  <p v-else class="play-again-note">{{ t('result.hostDecides') }}</p>
</template>

<style>
.play-again-note {
  color: var(--text-soft);
  text-align: center;
}
</style>
