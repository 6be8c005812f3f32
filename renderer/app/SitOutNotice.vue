<script setup lang="ts">
import { Armchair, Coffee } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { useTableStore } from '../stores/table';
import NoticeBar from './NoticeBar.vue';

/** For a player who is left out of this deal or the next. */
defineProps<{ player: PlayerInfo; isDealtIn: boolean; hasDealsLeft: boolean }>();

const { t } = useI18n();
const table = useTableStore();
</script>

<template>
  <NoticeBar
    v-if="player.sitsOut"
    :icon="Coffee"
    :text="t(isDealtIn ? 'seating.you.willSitOut' : 'seating.you.sitOut')"
  >
    <BaseButton variant="primary" @click="table.request({ type: 'sit-out', player: player.id, on: false })">
      {{ t(isDealtIn ? 'seating.stay' : 'seating.comeBack') }}
    </BaseButton>
  </NoticeBar>
  <NoticeBar
    v-else
    :icon="Armchair"
    :text="t(hasDealsLeft ? 'seating.you.willPlay' : 'seating.you.willPlayNextGame')"
  />
</template>
