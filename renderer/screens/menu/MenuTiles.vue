<script setup lang="ts">
import { BookMarked, BookOpen, GraduationCap, ImageDown, Layers, QrCode, Table, Trophy } from '@lucide/vue';
import { computed, type Component } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import { desktop, isDisplayWindow } from '../../connection/bridge';
import { isAvailable } from '../../stores/panel-available';
import { usePanelsStore, type Panel } from '../../stores/panels';

/** A button for each panel that has something to show. */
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
const tiles = computed(() =>
  TILES.filter(({ panel }) => isAvailable(panel, snapshot, desktop !== null && !isDisplayWindow)),
);
</script>

<template>
  <div class="tiles">
    <button
      v-for="{ panel, icon } in tiles"
      :key="panel"
      type="button"
      class="tile"
      @click="panels.open(panel)"
    >
      <component :is="icon" :size="24" :stroke-width="1.75" aria-hidden="true" />
      <span>{{ t(`common.panels.${panel}`) }}</span>
    </button>
  </div>
</template>

<style scoped>
.tiles {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.tile {
  flex: 1 1 22%;
  flex-direction: column;
  gap: 3px;
  justify-content: center;
  min-height: 66px;
  padding: 6px 4px;
  font-size: var(--text-xs);
  font-weight: 620;
  line-height: 1.15;
  text-align: center;
}

svg {
  color: var(--accent);
}
</style>
