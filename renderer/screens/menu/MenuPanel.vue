<script setup lang="ts">
import { Armchair, ArrowLeft, Languages, SlidersHorizontal, Spade, Users } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch, type Component } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import { useBack } from '../../components/base/back-button';
import BaseButton from '../../components/base/BaseButton.vue';
import { isolate } from '../../components/base/names';
import { lazy } from '../../components/lazy';
import { desktop, isDisplayWindow } from '../../connection/bridge';
import TableSettings from '../../hosting/TableSettings.vue';
import { ownSeatIn } from '../../seats/seating';
import TableSeats from '../../seats/TableSeats.vue';
import DeviceSettings from './DeviceSettings.vue';
import GameControls from './GameControls.vue';
import MenuRow from './MenuRow.vue';
import MenuTiles from './MenuTiles.vue';
import QuickActions from './QuickActions.vue';
import SeatActions from './SeatActions.vue';

const DesktopControls = lazy(() => import('../../desktop/DesktopControls.vue'));
const { snapshot } = defineProps<{ snapshot: Snapshot | null }>();

type Page = 'game' | 'players' | 'settings' | 'seat' | 'device';
interface Row {
  readonly page: Page;
  readonly icon: Component;
  readonly title: string;
  readonly note: string;
}

const { t } = useI18n();
const root = useTemplateRef('root');
const wanted = ref<Page | null>(null);
const ownSeat = computed(() => (snapshot ? ownSeatIn(snapshot) : undefined));

/** The lobby shows the players and the table's settings itself. */
const rows = computed(() => {
  if (!snapshot) return [];
  const { you, table } = snapshot;
  const runsGame = you.manages && table.stage !== 'lobby';
  const row = (
    page: Page,
    icon: Component,
    isOffered: boolean,
    title = t(`menu.pages.${page}.title`),
  ): Row[] => (isOffered ? [{ page, icon, title, note: t(`menu.pages.${page}.${table.mode}`) }] : []);
  const sharersName = you.sharesDevice && ownSeat.value ? isolate(ownSeat.value.name) : undefined;
  return [
    ...row('game', Spade, you.manages && table.stage === 'playing'),
    ...row('players', Users, runsGame),
    ...row('settings', SlidersHorizontal, runsGame),
    ...row('seat', Armchair, ownSeat.value !== undefined, sharersName),
    ...row('device', Languages, true),
  ];
});
/** A page closes when the right to it is lost. */
const opened = computed(() => rows.value.find(({ page }) => page === wanted.value));

useBack(
  () => opened.value !== undefined,
  () => (wanted.value = null),
);
// The button that had the focus is gone after each step.
watch(
  () => opened.value?.page,
  (page, before) => {
    wanted.value = page ?? null;
    root.value?.querySelector<HTMLElement>(page ? 'h3' : `[data-page="${before}"]`)?.focus();
  },
  { flush: 'post' },
);
</script>

<template>
  <div ref="root" class="menu-panel stack">
    <template v-if="opened && snapshot">
      <div class="page-head">
        <BaseButton variant="quiet" :icon="ArrowLeft" :label="t('common.back')" @click="wanted = null" />
        <h3 tabindex="-1">{{ opened.title }}</h3>
      </div>
      <GameControls
        v-if="opened.page === 'game'"
        :table="snapshot.table"
        :round="snapshot.game?.round"
        :players="snapshot.players"
        :last-card="snapshot.manage?.takeBack"
      />
      <TableSeats v-else-if="opened.page === 'players'" :snapshot="snapshot" />
      <TableSettings
        v-else-if="opened.page === 'settings' && snapshot.manage"
        :table="snapshot.table"
        :manage="snapshot.manage"
        :is-host="snapshot.you.isHost"
      />
      <SeatActions
        v-else-if="opened.page === 'seat' && ownSeat"
        :player="ownSeat"
        :seats="snapshot.seats ?? snapshot.players"
        :table="snapshot.table"
        :is-game-over="snapshot.seats !== undefined"
      />
      <DeviceSettings v-else />
    </template>
    <template v-else>
      <MenuTiles :snapshot="snapshot" />
      <template v-if="snapshot">
        <QuickActions v-if="!isDisplayWindow" :snapshot="snapshot" />
        <DesktopControls v-if="desktop" />
        <div class="rows">
          <MenuRow
            v-for="{ page, ...row } in rows"
            :key="page"
            v-bind="row"
            :data-page="page"
            @click="wanted = page"
          />
        </div>
      </template>
      <DeviceSettings v-else />
    </template>
  </div>
</template>

<style scoped>
.page-head {
  display: flex;
  align-items: center;
  margin: -6px 0 0 -10px;
}

h3 {
  min-width: 0;
  font-size: var(--text-m);
  overflow-wrap: anywhere;
}

.rows {
  margin-bottom: calc(-1 * var(--space-2));
}
</style>
