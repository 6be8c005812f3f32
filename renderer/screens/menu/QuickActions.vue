<script setup lang="ts">
import { Armchair, Coffee, House, Pause, Play, Smartphone, Tv } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Request, Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import { desktop } from '../../connection/bridge';
import { knownSecret } from '../../connection/identity';
import { goHome } from '../../desktop/go-home';
import SeatClaim from '../../seats/SeatClaim.vue';
import { canChangeSeats, ownSeatIn } from '../../seats/seating';
import AddPlayerButton from '../../sharing/AddPlayerButton.vue';
import { usePanelsStore } from '../../stores/panels';
import { useTableStore, type Target } from '../../stores/table';
import { useWatchingStore } from '../../stores/watching';

/** The buttons on the menu's first page: taking a break, and changing what this screen is at the table. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const panels = usePanelsStore();
const watching = useWatchingStore();
const asking = ref<'display' | 'seat' | null>(null);

const ownSeat = computed(() => ownSeatIn(snapshot));
const isPaused = computed(() => snapshot.table.paused === 'host');
const mayPause = computed(
  () => snapshot.table.stage === 'playing' && (snapshot.you.manages || ownSeat.value),
);
const sitOutLabel = computed(() => {
  if (ownSeat.value?.sitsOut) return t('seating.comeBack');
  return t(canChangeSeats(snapshot) ? 'seating.sitOut' : 'seating.sitOutNextGame');
});

async function send(request: Request): Promise<void> {
  const { error } = await table.request(request);
  if (!error) panels.close();
}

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
</script>

<template>
  <div class="cluster actions">
    <BaseButton
      v-if="mayPause"
      :icon="isPaused ? Play : Pause"
      variant="primary"
      @click="send({ type: 'pause', paused: !isPaused })"
    >
      {{ isPaused ? t('app.resume') : t('menu.run.pause') }}
    </BaseButton>
    <BaseButton v-if="table.target?.role === 'display'" :icon="Smartphone" @click="become('player')">
      {{ t('menu.stopDisplay') }}
    </BaseButton>
    <template v-else>
      <BaseButton v-if="!ownSeat && snapshot.table.stage !== 'lobby'" :icon="Armchair" @click="takeSeat">
        {{ t('lobby.takeSeat') }}
      </BaseButton>
      <BaseButton
        v-if="ownSeat && snapshot.game"
        :icon="ownSeat.sitsOut ? Armchair : Coffee"
        @click="send({ type: 'sit-out', player: ownSeat.id, on: !ownSeat.sitsOut })"
      >
        {{ sitOutLabel }}
      </BaseButton>
      <AddPlayerButton />
      <BaseButton
        v-if="watching.suitsDisplay"
        :icon="Tv"
        @click="ownSeat ? (asking = 'display') : become('display')"
      >
        {{ t('app.beDisplay') }}
      </BaseButton>
      <BaseButton v-if="desktop" :icon="House" @click="goHome">{{ t('app.toStart') }}</BaseButton>
    </template>
    <ConfirmDialog
      v-if="asking === 'display'"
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
.actions {
  align-items: stretch;
  font-size: var(--text-s);
}

.actions:empty {
  display: none;
}

.actions > :deep(button) {
  flex: 1 1 8.5rem;
  padding-inline: 0.6em;
}
</style>
