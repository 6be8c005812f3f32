<script setup lang="ts">
import { LogOut } from '@lucide/vue';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, TableInfo } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import SeatFaceButton from '../../seats/SeatFaceButton.vue';
import { leavingEffect } from '../../seats/seating';
import { usePanelsStore } from '../../stores/panels';
import { useTableStore } from '../../stores/table';

/** The menu's page for the viewer's own seat. */
defineProps<{ player: PlayerInfo; seats: readonly PlayerInfo[]; table: TableInfo; isGameOver: boolean }>();

const { t } = useI18n();
const store = useTableStore();
const panels = usePanelsStore();
const isLeaving = ref(false);

function leave(): void {
  panels.close();
  void store.request({ type: 'leave' });
}
</script>

<template>
  <SeatFaceButton :player="player" :seats="seats" />
  <BaseButton :icon="LogOut" @click="isLeaving = true">{{ t('menu.leave.action') }}</BaseButton>
  <ConfirmDialog
    v-if="isLeaving"
    :title="t('menu.leave.question')"
    :action="t('menu.leave.action')"
    @confirm="leave"
    @close="isLeaving = false"
  >
    {{ t(`menu.leave.effect.${leavingEffect(table, player, isGameOver)}`) }}
    {{ table.controller === player.id ? t('menu.controls.lostByLeaving') : '' }}
  </ConfirmDialog>
</template>
