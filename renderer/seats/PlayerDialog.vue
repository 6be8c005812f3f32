<script setup lang="ts">
import { UserMinus, UserPlus } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { BOT_LEVELS, type ManageInfo, type PlayerInfo, type TableInfo } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import BaseDialog from '../components/base/BaseDialog.vue';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import NameForm from '../components/base/NameForm.vue';
import { isolate } from '../components/base/names';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import ControlsSwitch from '../hosting/ControlsSwitch.vue';
import InviteCard from '../hosting/InviteCard.vue';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore, type RequestResult } from '../stores/table';
import SeatFaceButton from './SeatFaceButton.vue';
import { leavingEffect } from './seating';
import StartingPointsForm from './StartingPointsForm.vue';

/** One player's options. During a game, the menu has those that concern one's own seat. */
const { player, table, isOwn, isHost, isGameOver } = defineProps<{
  player: PlayerInfo;
  seats: readonly PlayerInfo[];
  table: TableInfo;
  manage: ManageInfo | null;
  isOwn: boolean;
  isHost: boolean;
  isGameOver: boolean;
  /** Null for a player who has none that can be mended. */
  startingPoints: number | null;
}>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const store = useTableStore();
const preferences = usePreferencesStore();
const name = ref(player.name);
const isCorrection = ref(false);
const isRemoving = ref(false);
const isInviting = ref(false);

const isLobby = computed(() => table.stage === 'lobby');
const named = computed(() => ({ name: isolate(player.name) }));
const levels = computed(() => BOT_LEVELS.map((value) => ({ value, label: t(`common.levels.${value}`) })));
const removalEffect = computed(() => {
  const effect = leavingEffect(table, player, isGameOver);
  const isAboutOther = !isOwn && effect !== 'over' && effect !== 'last';
  return t(`${isAboutOther ? 'lobby.player.removeEffect' : 'menu.leave.effect'}.${effect}`, named.value);
});

// The seat has gone to someone else, so what was being asked about its last holder no longer holds.
watch(
  () => player.name,
  (newName) => {
    name.value = newName;
    isInviting.value = isRemoving.value = false;
  },
);

async function rename(newName: string): Promise<RequestResult> {
  const answer = await store.request(
    isOwn && !isCorrection.value
      ? { type: 'rename', name: newName }
      : { type: 'rename-player', player: player.id, name: newName, correct: isCorrection.value },
    { quiet: true },
  );
  if (answer.error) return answer;
  if (isOwn && !store.isShared) preferences.name = newName;
  emit('close');
  return answer;
}

function remove(): void {
  void store.request(isOwn ? { type: 'leave' } : { type: 'remove-player', player: player.id });
  emit('close');
}

/** A bot, a typed name or one's own seat in the lobby is quickly put back. */
function askToRemove(): void {
  if (isLobby.value && (player.kind !== 'human' || (isOwn && isHost))) remove();
  else isRemoving.value = true;
}
</script>

<template>
  <BaseDialog :title="isolate(player.name)" @close="emit('close')">
    <div class="stack options">
      <SeatFaceButton v-if="isLobby || !isOwn" :seats="seats" :player="player" />
      <SegmentedChoice
        v-if="player.level"
        :model-value="player.level"
        :label="t('lobby.player.level')"
        :options="levels"
        @update:model-value="store.request({ type: 'set-bot-level', player: player.id, level: $event })"
      />
      <NameForm
        v-model="name"
        :label="t('lobby.player.name')"
        :action="t('common.save')"
        :taken="seats.filter(({ id }) => id !== player.id).map((other) => other.name)"
        :submit="rename"
      />
      <template v-if="manage">
        <BaseSwitch
          v-if="isGameOver"
          v-model="isCorrection"
          :label="t('menu.correctName.label')"
          :hint="t('menu.correctName.hint')"
        />
        <StartingPointsForm
          v-if="startingPoints !== null"
          :player="player.id"
          :points="startingPoints"
          @saved="emit('close')"
        />
        <BaseSwitch
          v-if="!isLobby && table.mode === 'cards' && !isOwn"
          :model-value="player.sitsOut === true"
          :label="t('seating.switch.label')"
          :hint="t('seating.switch.hint', named)"
          @update:model-value="store.request({ type: 'sit-out', player: player.id, on: $event })"
        />
        <BaseSwitch
          v-if="player.kind === 'human' && table.mode === 'cards' && table.stage === 'playing'"
          :model-value="player.standIn"
          :label="t('app.standIn.offer')"
          :hint="t('lobby.player.standInHint', named)"
          @update:model-value="store.request({ type: 'stand-in', player: player.id, on: $event })"
        />
        <BaseSwitch
          v-if="player.kind === 'human' && table.mode === 'cards' && (player.hints || !table.hints)"
          :model-value="player.hints === true"
          :label="t('lobby.player.hints', named)"
          :hint="t('lobby.player.hintsHint')"
          @update:model-value="store.request({ type: 'allow-hints', player: player.id, on: $event })"
        />
        <ControlsSwitch
          v-if="player.kind === 'human' && !player.noDevice && !(isOwn && isHost)"
          :label="t('lobby.seat.controls')"
          :player="player.id"
          :has-controls="table.controller === player.id"
          :is-host="isHost"
        />
        <BaseButton v-if="!isLobby && !isOwn" :icon="UserPlus" @click="isInviting = true">
          {{ t('lobby.player.giveAway') }}
        </BaseButton>
        <BaseButton
          v-if="isLobby || (player.kind === 'human' && !isOwn)"
          class="remove"
          :icon="UserMinus"
          @click="askToRemove"
        >
          {{ isOwn ? t('menu.leave.action') : t('lobby.player.remove') }}
        </BaseButton>
      </template>
    </div>
    <BaseDialog v-if="isInviting" :title="t('lobby.player.giveAway')" @close="isInviting = false">
      <div class="stack">
        <p>{{ t('lobby.player.giveAwayHow', named) }}</p>
        <InviteCard :table="table" :manage="manage" />
      </div>
    </BaseDialog>
    <ConfirmDialog
      v-if="isRemoving"
      :title="isOwn ? t('menu.leave.question') : t('lobby.player.removeQuestion', named)"
      :action="isOwn ? t('menu.leave.action') : t('lobby.player.remove')"
      @confirm="remove"
      @close="isRemoving = false"
    >
      {{ removalEffect }}
    </ConfirmDialog>
  </BaseDialog>
</template>

<style scoped>
.options {
  gap: var(--space-4);
}

.remove {
  color: var(--bad);
}
</style>
