<script setup lang="ts">
import { BookMarked, BookOpen, GraduationCap, ImageDown, Layers, QrCode, Table, Trophy } from '@lucide/vue';
import { computed, type Component } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import { lazy } from '../../components/lazy';
import { desktop, isDisplayWindow } from '../../connection/bridge';
import SeatFaceButton from '../../seats/SeatFaceButton.vue';
import { isAvailable } from '../../stores/panel-available';
import { usePanelsStore, type Panel } from '../../stores/panels';
import { useTableStore } from '../../stores/table';
import DeviceSettings from './DeviceSettings.vue';
import MenuTile from './MenuTile.vue';
import SeatActions from './SeatActions.vue';

const DesktopControls = lazy(() => import('../../desktop/DesktopControls.vue'));
const GameControls = lazy(() => import('./GameControls.vue'));
const { snapshot } = defineProps<{ snapshot: Snapshot | null }>();

const TILES: readonly { panel: Panel; icon: Component }[] = [
  { panel: 'sheet', icon: Table },
  { panel: 'rules', icon: BookOpen },
  { panel: 'qr', icon: QrCode },
  { panel: 'hands', icon: Layers },
  { panel: 'holiday', icon: Trophy },
  { panel: 'result', icon: ImageDown },
  { panel: 'review', icon: GraduationCap },
  { panel: 'book', icon: BookMarked },
];

const { t } = useI18n();
const panels = usePanelsStore();
const table = useTableStore();
const tiles = computed(() =>
  TILES.filter(({ panel }) => isAvailable(panel, snapshot, desktop !== null && !isDisplayWindow)),
);
</script>

<template>
  <div class="menu-panel stack">
    <div class="tiles" :class="{ pairs: tiles.length === 4 }">
      <MenuTile v-for="{ panel, icon } in tiles" :key="panel" :icon="icon" @click="panels.open(panel)">
        {{ t(`common.panels.${panel}`) }}
      </MenuTile>
    </div>
    <GameControls v-if="snapshot?.you.manages && snapshot.table.stage !== 'lobby'" :snapshot="snapshot" />
    <section class="stack">
      <h3>{{ t('menu.device.title') }}</h3>
      <DesktopControls v-if="desktop && snapshot" />
      <SeatFaceButton v-if="snapshot && table.me" :snapshot="snapshot" :player="table.me" />
      <DeviceSettings />
    </section>
    <SeatActions v-if="snapshot && !isDisplayWindow" :snapshot="snapshot" />
    <a v-if="!desktop" class="soft licences" href="/licences.txt" target="_blank">{{ t('menu.licences') }}</a>
  </div>
</template>

<style scoped>
.menu-panel {
  gap: var(--space-5);
}

.tiles {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.pairs > * {
  flex-basis: 40%;
}

.menu-panel :deep(h3) {
  padding-bottom: 6px;
  border-bottom: 1px solid var(--line);
  color: var(--text-soft);
  font-size: var(--text-xs);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

.licences {
  display: grid;
  place-items: center;
  justify-self: center;
  min-height: var(--target);
  margin: calc(-1 * var(--space-3)) 0;
}
</style>
