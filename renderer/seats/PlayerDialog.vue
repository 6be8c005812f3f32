<script setup lang="ts">
import { ArrowDown, ArrowUp, UserMinus, UserPlus } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { BOT_LEVELS, type PlayerInfo, type Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import BaseDialog from '../components/base/BaseDialog.vue';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import { isolate } from '../components/base/names';
import NameForm from '../components/base/NameForm.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import GiveControls from '../hosting/GiveControls.vue';
import InviteCard from '../hosting/InviteCard.vue';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore, type RequestResult } from '../stores/table';
import SeatFaceButton from './SeatFaceButton.vue';
import { canChangeSeats, leavingEffect, sitsOut } from './seating';

const { snapshot, player } = defineProps<{ snapshot: Snapshot; player: PlayerInfo }>();
const emit = defineEmits<{ move: [step: 1 | -1]; close: [] }>();

const { t } = useI18n();
const table = useTableStore();
const preferences = usePreferencesStore();
const name = ref(player.name);
const isCorrection = ref(false);
const isRemoving = ref(false);
const isInviting = ref(false);

const isMe = computed(() => player.id === table.me?.id);
const isLobby = computed(() => snapshot.table.stage === 'lobby');
const place = computed(() => snapshot.players.findIndex(({ id }) => id === player.id));
const named = computed(() => ({ name: isolate(player.name) }));
const levels = computed(() => BOT_LEVELS.map((value) => ({ value, label: t(`common.levels.${value}`) })));
const removalEffect = computed(() => {
  const effect = leavingEffect(snapshot, player.id);
  const isAboutOther = !isMe.value && effect !== 'over' && effect !== 'last';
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
  const answer = await table.request(
    isMe.value && !isCorrection.value
      ? { type: 'rename', name: newName }
      : { type: 'rename-player', player: player.id, name: newName, correct: isCorrection.value },
    { quiet: true },
  );
  if (answer.error) return answer;
  if (isMe.value) preferences.name = newName;
  emit('close');
  return answer;
}

function remove(): void {
  void table.request(isMe.value ? { type: 'leave' } : { type: 'remove-player', player: player.id });
  emit('close');
}

/** A bot, a typed name or one's own seat in the lobby is quickly put back. */
function askToRemove(): void {
  if (isLobby.value && (player.kind !== 'human' || (isMe.value && snapshot.you.isHost))) remove();
  else isRemoving.value = true;
}
</script>

<template>
  <BaseDialog :title="isolate(player.name)" @close="emit('close')">
    <div class="stack options">
      <SeatFaceButton :snapshot="snapshot" :player="player" />
      <SegmentedChoice
        v-if="player.level"
        :model-value="player.level"
        :label="t('lobby.player.level')"
        :options="levels"
        @update:model-value="table.request({ type: 'set-bot-level', player: player.id, level: $event })"
      />
      <NameForm
        v-model="name"
        :label="t('lobby.player.name')"
        :action="t('common.save')"
        :taken="snapshot.players.filter(({ id }) => id !== player.id).map((other) => other.name)"
        :submit="rename"
      />
      <template v-if="snapshot.you.manages">
        <BaseSwitch
          v-if="snapshot.seats"
          v-model="isCorrection"
          :label="t('menu.correctName.label')"
          :hint="t('menu.correctName.hint')"
        />
        <div v-if="isLobby && snapshot.players.length > 1" class="cluster moves" data-repeats="move">
          <BaseButton :icon="ArrowUp" :disabled="place === 0" @click="emit('move', -1)">
            {{ t('lobby.player.up') }}
          </BaseButton>
          <BaseButton
            :icon="ArrowDown"
            :disabled="place === snapshot.players.length - 1"
            @click="emit('move', 1)"
          >
            {{ t('lobby.player.down') }}
          </BaseButton>
          <p class="soft">
            {{ t('lobby.player.place', { place: place + 1, count: snapshot.players.length }) }}
          </p>
        </div>
        <BaseSwitch
          v-if="canChangeSeats(snapshot)"
          :model-value="sitsOut(snapshot, player.id)"
          :label="t('seating.switch.label')"
          :hint="t('seating.switch.hint', named)"
          @update:model-value="table.request({ type: 'sit-out', player: player.id, on: $event })"
        />
        <BaseSwitch
          v-if="player.kind === 'human' && snapshot.game && snapshot.table.stage === 'playing'"
          :model-value="player.standIn"
          :label="t('app.standIn.offer')"
          :hint="t('lobby.player.standInHint', named)"
          @update:model-value="table.request({ type: 'stand-in', player: player.id, on: $event })"
        />
        <BaseSwitch
          v-if="
            player.kind === 'human' &&
            snapshot.table.mode === 'cards' &&
            (player.hints || !snapshot.table.hints)
          "
          :model-value="player.hints === true"
          :label="t('lobby.player.hints', named)"
          :hint="t('lobby.player.hintsHint')"
          @update:model-value="table.request({ type: 'allow-hints', player: player.id, on: $event })"
        />
        <GiveControls
          v-if="player.kind === 'human' && !(isMe && snapshot.you.isHost)"
          v-slot="{ giveTo }"
          :snapshot="snapshot"
          ><BaseSwitch
            :model-value="snapshot.table.controller === player.id"
            :label="t('lobby.seat.controls')"
            :hint="t('lobby.settings.controlsHint')"
            @update:model-value="giveTo($event ? player.id : null)"
        /></GiveControls>
        <BaseButton v-if="!isLobby && !isMe" :icon="UserPlus" @click="isInviting = true">
          {{ t('lobby.player.giveAway') }}
        </BaseButton>
        <BaseButton
          v-if="isLobby || player.kind === 'human'"
          class="remove"
          :icon="UserMinus"
          @click="askToRemove"
        >
          {{ isMe ? t('menu.leave.action') : t('lobby.player.remove') }}
        </BaseButton>
      </template>
    </div>
    <BaseDialog v-if="isInviting" :title="t('lobby.player.giveAway')" @close="isInviting = false">
      <div class="stack">
        <p>{{ t('lobby.player.giveAwayHow', named) }}</p>
        <InviteCard :snapshot="snapshot" />
      </div>
    </BaseDialog>
    <ConfirmDialog
      v-if="isRemoving"
      :title="isMe ? t('menu.leave.question') : t('lobby.player.removeQuestion', named)"
      :action="isMe ? t('menu.leave.action') : t('lobby.player.remove')"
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

.moves > button {
  flex: 1 1 auto;
}

.moves > p {
  width: 100%;
}

.remove {
  color: var(--bad);
}
</style>
