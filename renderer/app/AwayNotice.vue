<script setup lang="ts">
import { UserX } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { desktop } from '../connection/bridge';
import { MAX_SEATS_ON_DEVICE } from '../connection/device';
import { canChangeSeats } from '../seats/seating';
import { useTableStore } from '../stores/table';
import NoticeBar from './NoticeBar.vue';

/** The ways out when the table waits for someone whose phone is gone. */
const { snapshot, player } = defineProps<{ snapshot: Snapshot; player: PlayerInfo }>();

const { t } = useI18n();
const table = useTableStore();
const name = computed(() => isolate(player.name));
const isPhone = !desktop && matchMedia('(pointer: coarse)').matches;
const canLend = computed(() => table.target?.role === 'player' && table.people.length < MAX_SEATS_ON_DEVICE);
const mayDecide = computed(() => snapshot.you.manages || table.me !== null);

function standIn(): void {
  void table.request({ type: 'stand-in', player: player.id, on: true });
}

/** That holds from the next deal, so a bot finishes this round. */
async function sitOut(): Promise<void> {
  const { id } = player;
  const { error } = await table.request({ type: 'sit-out', player: id, on: true });
  if (!error) await table.request({ type: 'stand-in', player: id, on: true });
}
</script>

<template>
  <NoticeBar class="away-notice" :icon="UserX" :text="t('app.standIn.away', { name })">
    <BaseButton
      v-if="canLend"
      variant="primary"
      @click="table.addPlayer({ type: 'claim', player: player.id, loan: true })"
    >
      {{ t(isPhone ? 'sharing.lendPhone' : 'sharing.lendDevice', { name }) }}
    </BaseButton>
    <template v-if="mayDecide">
      <BaseButton @click="standIn">{{ t('app.standIn.offer') }}</BaseButton>
      <BaseButton v-if="canChangeSeats(snapshot) && !player.sitsOut" @click="sitOut">
        {{ t('sharing.sitOut', { name }) }}
      </BaseButton>
    </template>
  </NoticeBar>
</template>

<style scoped>
/* One row of buttons leaves a phone room for its cards. */
@media (max-width: 560px) {
  .away-notice :deep(.cluster) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(5.6em, 100%), 1fr));
    gap: 6px;
    align-items: stretch;
    width: 100%;
  }

  .away-notice :deep(.cluster) > .base-button {
    max-width: none;
    padding-inline: 0.4em;
  }
}
</style>
