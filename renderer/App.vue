<script setup lang="ts">
import { computed, provide, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import BreakNotice from './app/BreakNotice.vue';
import CurrentScreen from './app/CurrentScreen.vue';
import ErrorBoundary from './app/ErrorBoundary.vue';
import NoticeFrame from './app/NoticeFrame.vue';
import PanelHost from './app/PanelHost.vue';
import { screenFor } from './app/screen-for';
import SeatMoveNotice from './app/SeatMoveNotice.vue';
import TableAnnouncer from './app/TableAnnouncer.vue';
import TableNotices from './app/TableNotices.vue';
import ToastList from './app/ToastList.vue';
import { useLessonClosing } from './app/use-lesson';
import { useTableNews } from './app/use-table-news';
import { useBack } from './components/base/back-button';
import { openDialogs } from './components/base/open-dialogs';
import { DECK_STYLE } from './components/cards/deck-style';
import { lazy } from './components/lazy';
import { desktop } from './connection/bridge';
import { useLessonStore } from './stores/lesson';
import { usePreferencesStore } from './stores/preferences';
import { useTableStore } from './stores/table';
import { useToastsStore } from './stores/toasts';
import { useWatchingStore } from './stores/watching';

const DesktopLayer = lazy(() => import('./desktop/DesktopLayer.vue'));
const PeopleBar = lazy(() => import('./sharing/PeopleBar.vue'));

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
      <TableNotices v-if="screen" :screen="screen" />
      <PeopleBar v-if="table.isShared && table.snapshot" :snapshot="table.snapshot" />
    </template>
    <ErrorBoundary fills-window><CurrentScreen :screen="screen" :view-key="viewKey" /></ErrorBoundary>
  </NoticeFrame>
  <PanelHost />
  <DesktopLayer v-if="desktop" />
  <!-- Behind a dialog it could not be heard. -->
  <Teleport :to="openDialogs.at(-1) ?? 'body'">
    <TableAnnouncer :key="viewKey" />
  </Teleport>
</template>
