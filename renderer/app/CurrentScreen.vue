<script setup lang="ts">
import { watch, type Component } from 'vue';
import { loadCourtFigures } from '../components/cards/court-figures';
import { lazy, lazyWithoutTexts } from '../components/lazy';
import { isDisplayWindow } from '../connection/bridge';
import ConnectingScreen from '../screens/join/ConnectingScreen.vue';
import JoinScreen from '../screens/join/JoinScreen.vue';
import LobbyScreen from '../screens/lobby/LobbyScreen.vue';
import { useLessonStore } from '../stores/lesson';
import { useTableStore } from '../stores/table';
import type { Screen } from './screen-for';

/** Hands each snapshot to the screen, so that what lies around it is not drawn again for every move. */
const { screen } = defineProps<{ screen: Screen | null; viewKey: string }>();

const loadHand = (): Promise<{ default: Component }> => import('../screens/hand/HandScreen.vue');

const HandCover = lazy(() => import('../sharing/HandCover.vue'));
const HomeScreen = lazy(() => import('../screens/home/HomeScreen.vue'));
const LessonScreen = lazy(async () => {
  const [lesson] = await Promise.all([import('../screens/lesson/LessonScreen.vue'), loadHand()]);
  return lesson;
});
const SCREENS: Readonly<Record<Screen, Component>> = {
  join: JoinScreen,
  lobby: LobbyScreen,
  // Not `lazy`, which also waits for more texts: the hand's are loaded with the page.
  hand: lazyWithoutTexts(loadHand),
  table: lazy(() => import('../screens/table/TableScreen.vue')),
  pad: lazy(() => import('../screens/pad/PadScreen.vue')),
  result: lazy(() => import('../finale/GameResult.vue')),
};

const table = useTableStore();
const lesson = useLessonStore();

// These are fetched and read while people wait in the lobby, so that they do not hold up the first deal.
const dealsCards = (): boolean => table.snapshot?.table.mode === 'cards';
watch(
  () => table.me !== null && dealsCards(),
  (willPlay) => willPlay && loadHand().then(loadCourtFigures, () => {}),
  { immediate: true },
);
watch(
  () => screen === 'table' && dealsCards(),
  (willShow) => willShow && loadCourtFigures(),
  { immediate: true },
);
</script>

<template>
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
</template>

<style>
.only-cover {
  height: var(--window-height);
}
</style>
