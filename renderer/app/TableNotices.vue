<script setup lang="ts">
import { Bot, Pause } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { openDialogs } from '../components/base/open-dialogs';
import { useLasting } from '../components/base/timing';
import { lazy } from '../components/lazy';
import { canChangeSeats } from '../seats/seating';
import { useTableStore } from '../stores/table';
import { awaitedAbsentees } from './awaited';
import ClaimNotice from './ClaimNotice.vue';
import NoticeBar from './NoticeBar.vue';
import type { Screen } from './screen-for';

const LatecomerDialog = lazy(() => import('../seats/LatecomerDialog.vue'));
const AskingNotice = lazy(() => import('./AskingNotice.vue'));
const AwayNotice = lazy(() => import('./AwayNotice.vue'));
const SitOutNotice = lazy(() => import('./SitOutNotice.vue'));
const { screen } = defineProps<{ screen: Screen }>();

/** Someone who reloads or unlocks their phone is back within this. */
const ABSENCE_MS = 3000;

const { t } = useI18n();
const table = useTableStore();
/** The table display tells of an absence in its own size. Someone whose seat is asked for is being seen to. */
const absentee = computed(() => {
  const { snapshot } = table;
  if (!snapshot) return undefined;
  const { you, manage } = snapshot;
  if ((table.target?.role === 'display' && !you.manages) || you.claim?.status === 'waiting') return undefined;
  return awaitedAbsentees(snapshot).find(({ id }) => !manage?.claims.some(({ player }) => player === id));
});
const isMissed = useLasting(() => absentee.value !== undefined, ABSENCE_MS);
/** The table display tells of a pause in its own size. */
const paused = computed(() => (screen === 'table' ? null : table.snapshot?.table.paused));
const hasClaims = computed(() => Boolean(table.snapshot?.manage?.claims.length));

const latecomersClaim = ref<string | null>(null);
const latecomer = computed(() =>
  table.snapshot?.manage?.claims.find(({ id }) => id === latecomersClaim.value),
);
const isLeftOut = computed(() => {
  const isDealtGameOn = table.snapshot?.game && table.snapshot.table.stage === 'playing';
  return isDealtGameOn && (screen !== 'hand' || table.me?.sitsOut);
});

function playMyself(player: string): void {
  void table.request({ type: 'stand-in', player, on: false });
}
</script>

<template>
  <Teleport :to="openDialogs.at(-1) ?? 'body'" :disabled="openDialogs.length === 0">
    <ClaimNotice
      v-if="hasClaims && !latecomer && table.snapshot"
      class="first"
      :snapshot="table.snapshot"
      @let-in="latecomersClaim = $event"
    />
  </Teleport>
  <LatecomerDialog
    v-if="latecomer && table.snapshot?.game"
    :snapshot="table.snapshot"
    :game="table.snapshot.game"
    :claim="latecomer"
    @close="latecomersClaim = null"
  />
  <NoticeBar
    v-if="paused"
    :icon="Pause"
    :text="t('common.paused.title')"
    :detail="paused === 'host' ? undefined : t(`common.paused.${paused}`)"
  >
    <template v-if="paused === 'host' && (table.snapshot?.you.manages || table.me)" #default>
      <BaseButton variant="primary" @click="table.request({ type: 'pause', paused: false })">
        {{ t('app.resume') }}
      </BaseButton>
    </template>
  </NoticeBar>
  <NoticeBar
    v-else-if="table.me?.standIn && screen === 'hand'"
    :icon="Bot"
    :text="
      table.isShared ? t('app.standIn.theirs', { name: isolate(table.me.name) }) : t('app.standIn.yours')
    "
  >
    <BaseButton variant="primary" @click="playMyself(table.me.id)">{{
      t('app.standIn.takeBack')
    }}</BaseButton>
  </NoticeBar>
  <AskingNotice v-else-if="table.asking && screen !== 'join' && table.snapshot" :snapshot="table.snapshot" />
  <AwayNotice
    v-else-if="absentee && isMissed && table.snapshot"
    :snapshot="table.snapshot"
    :player="absentee"
  />
  <SitOutNotice
    v-else-if="isLeftOut && table.me && table.snapshot"
    :player="table.me"
    :has-deals-left="canChangeSeats(table.snapshot)"
    :is-dealt-in="screen === 'hand'"
  />
</template>

<style scoped>
.first {
  order: -1;
}
</style>
