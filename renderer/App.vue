<script setup lang="ts">
import { computed, provide, watch, type Component } from 'vue';
import { useI18n } from 'vue-i18n';
import BreakNotice from './app/BreakNotice.vue';
import ErrorBoundary from './app/ErrorBoundary.vue';
import NoticeFrame from './app/NoticeFrame.vue';
import PanelHost from './app/PanelHost.vue';
import { screenFor, type Screen } from './app/screen-for';
import SeatMoveNotice from './app/SeatMoveNotice.vue';
import TableAnnouncer from './app/TableAnnouncer.vue';
import TableNotices from './app/TableNotices.vue';
import ToastList from './app/ToastList.vue';
import { useLessonClosing } from './app/use-lesson';
import { useTableNews } from './app/use-table-news';
import { useBack } from './components/base/back-button';
import { openDialogs } from './components/base/open-dialogs';
import { DECK_STYLE } from './components/cards/deck-style';
import { lazy, lazyWithoutTexts } from './components/lazy';
import { desktop, isDisplayWindow } from './connection/bridge';
import ConnectingScreen from './screens/join/ConnectingScreen.vue';
import JoinScreen from './screens/join/JoinScreen.vue';
import LobbyScreen from './screens/lobby/LobbyScreen.vue';
import { useLessonStore } from './stores/lesson';
import { usePreferencesStore } from './stores/preferences';
import { useTableStore } from './stores/table';
import { useToastsStore } from './stores/toasts';
import { useWatchingStore } from './stores/watching';

const loadHand = (): Promise<{ default: Component }> => import('./screens/hand/HandScreen.vue');

const DesktopLayer = lazy(() => import('./desktop/DesktopLayer.vue'));
const HandCover = lazy(() => import('./sharing/HandCover.vue'));
const PeopleBar = lazy(() => import('./sharing/PeopleBar.vue'));
const HomeScreen = lazy(() => import('./screens/home/HomeScreen.vue'));
const LessonScreen = lazy(async () => {
  const [lesson] = await Promise.all([import('./screens/lesson/LessonScreen.vue'), loadHand()]);
  return lesson;
});
const SCREENS: Readonly<Record<Screen, Component>> = {
  join: JoinScreen,
  lobby: LobbyScreen,
  // Not `lazy`, which also waits for more texts: the hand's are loaded with the page.
  hand: lazyWithoutTexts(loadHand),
  table: lazy(() => import('./screens/table/TableScreen.vue')),
  pad: lazy(() => import('./screens/pad/PadScreen.vue')),
  result: lazy(() => import('./finale/GameResult.vue')),
};

const { t } = useI18n();
const toasts = useToastsStore();
const table = useTableStore();
const lesson = useLessonStore();
const watching = useWatchingStore();
const screen = computed(
  () => table.snapshot && table.target && screenFor(table.snapshot, table.target.role, watching.on),
);

/** What one person saw or heard is thrown away with its components before the next one looks. */
const viewKey = computed(() =>
  table.isShared || table.isCovered ? `${table.me?.id}/${table.isCovered}` : 'own',
);

provide(DECK_STYLE, usePreferencesStore());
useTableNews();
useBack(
  () => Boolean(screen.value) && screen.value !== 'join',
  () => toasts.show(t('app.stillAtTable')),
  { isFloor: true },
);
useLessonClosing(() => screen.value);
// Fetched while the player waits in the lobby, so that the first deal is not missed.
watch(
  () => table.me !== null && table.snapshot?.table.mode === 'cards',
  (willPlay) => willPlay && loadHand().catch(() => {}),
);
watch([screen, () => lesson.isOpen], () => scrollTo(0, 0));
</script>

<template>
  <NoticeFrame>
    <template #notices>
      <Teleport :to="openDialogs.at(-1) ?? 'body'" :disabled="openDialogs.length === 0">
        <BreakNotice />
        <ToastList />
      </Teleport>
      <SeatMoveNotice />
      <TableNotices v-if="table.snapshot && screen" :snapshot="table.snapshot" :screen="screen" />
      <PeopleBar v-if="table.snapshot && table.isShared" :snapshot="table.snapshot" />
    </template>
    <ErrorBoundary :attempt="table.snapshot" fills-window>
      <LessonScreen v-if="lesson.isOpen" :hand="SCREENS.hand" />
      <main v-else-if="screen === 'pad' && table.isCovered && table.snapshot && table.me" class="only-cover">
        <HandCover :key="viewKey" :snapshot="table.snapshot" :player="table.me" />
      </main>
      <component :is="SCREENS[screen]" v-else-if="screen" :key="viewKey" :snapshot="table.snapshot">
        <template v-if="table.isCovered && table.snapshot && table.me" #cover>
          <HandCover :snapshot="table.snapshot" :player="table.me" />
        </template>
      </component>
      <ConnectingScreen v-else-if="table.target" />
      <HomeScreen v-else-if="!isDisplayWindow" />
    </ErrorBoundary>
  </NoticeFrame>
  <PanelHost />
  <DesktopLayer v-if="desktop" />
  <!-- Behind a dialog it could not be heard. -->
  <Teleport :to="openDialogs.at(-1) ?? 'body'">
    <TableAnnouncer :key="viewKey" :snapshot="table.inHand" />
  </Teleport>
</template>

<style scoped>
.only-cover {
  height: var(--window-height);
}
</style>
