<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_PLAYERS, range } from '../../../shared/engine';
import { faceForName, nameKey, type PlayerInfo, type Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import NameForm from '../../components/base/NameForm.vue';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { lazy } from '../../components/lazy';
import { desktop } from '../../connection/bridge';
import { goHome } from '../../desktop/go-home';
import FaceButton from '../../seats/FaceButton.vue';
import SeatButtons from '../../seats/SeatButtons.vue';
import { useJoin } from '../../seats/use-join';
import { usePreferencesStore } from '../../stores/preferences';
import { useTableStore, type RequestResult } from '../../stores/table';
import WatchButton from './WatchButton.vue';
import WelcomeFrame from './WelcomeFrame.vue';

const SeatClaim = lazy(() => import('../../seats/SeatClaim.vue'));
const ScorerDialog = lazy(() => import('./ScorerDialog.vue'));
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const join = useJoin();
const form = useTemplateRef('form');
const preferences = usePreferencesStore();
const name = ref(preferences.name);
const wantsPad = ref(false);

/** As the table will show this person. */
const newcomer = computed(() => {
  const { players } = snapshot;
  const taken = players.map(({ face }) => face);
  return {
    name: name.value,
    face: preferences.face ?? faceForName(name.value, taken),
    look: range(players.length + 1).find((look) => players.every((player) => player.look !== look)),
  };
});

const hasFreeSeat = computed(
  () => snapshot.table.stage === 'lobby' && snapshot.players.length < MAX_PLAYERS[snapshot.table.mode],
);
const lacksDevice = ({ away, kind }: PlayerInfo): boolean => away || kind === 'guest';
/** Names that may be this person's: those without a device, and the one being typed. */
const perhapsMine = computed(() =>
  snapshot.players.filter(
    (player) =>
      lacksDevice(player) || (player.kind === 'human' && nameKey(player.name) === nameKey(name.value)),
  ),
);

onMounted(() => form.value?.focus());

/** Typing a name that is waiting for its owner is the same as picking it. */
function sitDown(typed: string): Promise<RequestResult> {
  const own = snapshot.players.find(
    (player) => lacksDevice(player) && nameKey(player.name) === nameKey(typed),
  );
  return own ? table.request({ type: 'claim', player: own.id }, { quiet: true }) : join(typed);
}
</script>

<template>
  <WelcomeFrame :table-name="snapshot.table.name">
    <template v-if="hasFreeSeat && snapshot.you.claim?.status !== 'waiting'">
      <p v-if="snapshot.you.claim" class="problem-text" role="alert">{{ t('join.claim.refused') }}</p>
      <FaceButton :player="newcomer" :others="snapshot.players" @pick="preferences.face = $event" />
      <NameForm
        ref="form"
        v-model="name"
        prominent
        :label="t('join.yourName')"
        :action="t('join.sitDown')"
        :taken="snapshot.players.filter((player) => !lacksDevice(player)).map((player) => player.name)"
        :submit="sitDown"
      />
      <div v-if="perhapsMine.length > 0" class="stack company">
        <p class="soft">{{ t('join.alreadyListed') }}</p>
        <SeatButtons :players="perhapsMine" @pick="table.request({ type: 'claim', player: $event.id })" />
      </div>
      <ul
        v-else-if="snapshot.players.length > 0"
        class="plain-list cluster company soft"
        :aria-label="t('join.atTable')"
      >
        <li v-for="player in snapshot.players" :key="player.id">
          <PlayerMark :player="player" /> <bdi>{{ player.name }}</bdi>
        </li>
      </ul>
    </template>
    <SeatClaim v-else :snapshot="snapshot">
      {{ t(`join.noFreeSeat.${snapshot.table.stage}`) }} {{ t('join.claim.pickName') }}
    </SeatClaim>
    <ScorerDialog v-if="wantsPad" v-model="name" @close="wantsPad = false" />
    <template #extras>
      <div class="cluster other-ways">
        <WatchButton :variant="hasFreeSeat ? 'quiet' : 'secondary'" />
        <BaseButton
          v-if="snapshot.table.mode === 'pad' && snapshot.you.claim?.status !== 'waiting'"
          variant="quiet"
          :icon="Pencil"
          @click="wantsPad = true"
        >
          {{ t('join.keepScore') }}
        </BaseButton>
        <BaseButton v-if="desktop" variant="quiet" @click="goHome">{{ t('app.toStart') }}</BaseButton>
      </div>
    </template>
  </WelcomeFrame>
</template>

<style scoped>
.company {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}

ul.company {
  --mark-size: 1.5em;

  gap: var(--space-1) var(--space-4);
  justify-content: center;
  overflow-wrap: anywhere;
}

.other-ways {
  gap: 0 var(--space-1);
  justify-content: center;
  margin-bottom: var(--space-1);
  font-size: var(--text-s);
}
</style>
