<script setup lang="ts">
import { Armchair, Coffee, House, LogOut, Smartphone, Tv } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import { desktop } from '../../connection/bridge';
import { knownSecret } from '../../connection/identity';
import { goHome } from '../../desktop/go-home';
import SeatClaim from '../../seats/SeatClaim.vue';
import { canChangeSeats, leavingEffect, sitsOut } from '../../seats/seating';
import AddPlayerButton from '../../sharing/AddPlayerButton.vue';
import { usePanelsStore } from '../../stores/panels';
import { useTableStore, type Target } from '../../stores/table';
import { useWatchingStore } from '../../stores/watching';

/** Buttons to take a seat, sit out, become the table display or leave. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const panels = usePanelsStore();
const watching = useWatchingStore();
const asking = ref<'leave' | 'display' | 'seat' | null>(null);
const isLobby = computed(() => snapshot.table.stage === 'lobby');
const ownSeat = computed(() => table.me ?? snapshot.seats?.[snapshot.you.nextSeat ?? -1]);

function become(role: Target['role']): void {
  panels.close();
  table.reconnect({ role, secret: table.target?.secret ?? knownSecret(role) });
}

function takeSeat(): void {
  if (snapshot.you.manages) {
    asking.value = 'seat';
  } else {
    panels.close();
    watching.on = false;
  }
}

const isOut = computed(() => table.me !== null && sitsOut(snapshot, table.me.id));

async function setSittingOut(player: string, on: boolean): Promise<void> {
  const { error } = await table.request({ type: 'sit-out', player, on });
  if (!error) panels.close();
}

function leave(): void {
  panels.close();
  void table.request({ type: 'leave' });
}
</script>

<template>
  <div class="cluster actions">
    <BaseButton v-if="table.target?.role === 'display'" :icon="Smartphone" @click="become('player')">
      {{ t('menu.stopDisplay') }}
    </BaseButton>
    <template v-else>
      <BaseButton v-if="!ownSeat && !isLobby" :icon="Armchair" @click="takeSeat">{{
        t('lobby.takeSeat')
      }}</BaseButton>
      <BaseButton
        v-if="table.me && canChangeSeats(snapshot)"
        :icon="isOut ? Armchair : Coffee"
        @click="setSittingOut(table.me.id, !isOut)"
      >
        {{ t(isOut ? 'seating.comeBack' : 'seating.sitOut') }}
      </BaseButton>
      <AddPlayerButton />
      <BaseButton :icon="Tv" @click="table.me ? (asking = 'display') : become('display')">{{
        t('app.beDisplay')
      }}</BaseButton>
      <BaseButton v-if="ownSeat" :icon="LogOut" @click="asking = 'leave'">{{
        t('menu.leave.action')
      }}</BaseButton>
      <BaseButton v-if="desktop" :icon="House" @click="goHome">{{ t('app.toStart') }}</BaseButton>
    </template>
    <ConfirmDialog
      v-if="asking === 'leave' && ownSeat"
      :title="t('menu.leave.question')"
      :action="t('menu.leave.action')"
      @confirm="leave"
      @close="asking = null"
    >
      {{ t(`menu.leave.effect.${leavingEffect(snapshot, ownSeat.id)}`) }}
      {{ snapshot.you.manages && !snapshot.you.isHost ? t('menu.controls.lostByLeaving') : '' }}
    </ConfirmDialog>
    <ConfirmDialog
      v-else-if="asking === 'display'"
      :title="t('menu.display.question')"
      :action="t('app.beDisplay')"
      @confirm="become('display')"
      @close="asking = null"
    >
      {{ t('menu.display.effect') }}
    </ConfirmDialog>
    <BaseDialog v-else-if="asking === 'seat' && !ownSeat" :title="t('lobby.takeSeat')" @close="asking = null">
      <SeatClaim :snapshot="snapshot" />
    </BaseDialog>
  </div>
</template>

<style scoped>
.actions > button {
  flex: 1 1 auto;
}
</style>
