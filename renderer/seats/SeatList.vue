<script setup lang="ts">
import { Ellipsis, GripVertical, Pencil } from '@lucide/vue';
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { lazy } from '../components/lazy';
import { useTableStore } from '../stores/table';
import { moved, useRowDrag } from './row-drag';
import SeatLabel from './SeatLabel.vue';

const PlayerDialog = lazy(() => import('./PlayerDialog.vue'));
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const list = useTemplateRef('list');
const helpId = useId();
const spoken = ref('');
const editedId = ref<string | null>(null);
/** Shown until the host has answered, so that a dropped row does not jump back. */
const proposed = shallowRef<readonly PlayerInfo[] | null>(null);

const players = computed(
  () =>
    proposed.value ?? snapshot.players.filter((_, index) => snapshot.pad?.seating.includes(index) ?? true),
);
const edited = computed(() => players.value.find(({ id }) => id === editedId.value));
const canReorder = computed(
  () => snapshot.you.manages && snapshot.table.stage === 'lobby' && players.value.length > 1,
);

async function move(from: number, to: number): Promise<void> {
  const player = players.value[from];
  if (!player || !players.value[to]) return;
  const order = moved(players.value, from, to);
  const focused = document.activeElement;
  proposed.value = order;
  spoken.value = t('lobby.seat.moved', { name: player.name, place: to + 1, count: order.length });
  // A row that is moved in the page loses the focus.
  void nextTick(() => focused instanceof HTMLElement && focused.focus({ preventScroll: true }));
  await table.request({ type: 'reorder', players: order.map(({ id }) => id) });
  if (proposed.value === order) proposed.value = null;
}

const drag = useRowDrag(
  () => list.value,
  (from, to) => void move(from, to),
);
watch(() => players.value.map(({ id }) => id).join(), drag.cancel);
</script>

<template>
  <div>
    <ol
      ref="list"
      class="plain-list"
      :class="{ dragging: drag.dragged.value !== null }"
      :aria-label="t('lobby.players')"
    >
      <li
        v-for="(player, index) in players"
        :key="player.id"
        :class="{ lifted: drag.dragged.value === index }"
        :style="{ transform: `translateY(${drag.shiftOf(index)}px)` }"
      >
        <button
          v-if="canReorder"
          type="button"
          class="grip"
          :aria-label="t('lobby.seat.move', { name: player.name })"
          :aria-describedby="helpId"
          @pointerdown="drag.grab($event, index)"
          @pointermove="drag.follow"
          @pointerup="drag.drop"
          @pointercancel="drag.cancel"
          @keydown.up.prevent="move(index, index - 1)"
          @keydown.down.prevent="move(index, index + 1)"
        >
          <GripVertical :size="20" aria-hidden="true" />
        </button>
        <SeatLabel :snapshot="snapshot" :player="player" />
        <BaseButton
          v-if="snapshot.you.manages || player.id === table.me?.id"
          variant="quiet"
          :icon="snapshot.you.manages ? Ellipsis : Pencil"
          :label="t('lobby.seat.options', { name: player.name })"
          @click="editedId = player.id"
        />
      </li>
    </ol>
    <p :id="helpId" hidden>{{ t('lobby.seat.moveHelp') }}</p>
    <p class="visually-hidden" aria-live="polite">{{ spoken }}</p>
    <PlayerDialog
      v-if="edited"
      :snapshot="snapshot"
      :player="edited"
      @move="move(players.indexOf(edited), players.indexOf(edited) + $event)"
      @close="editedId = null"
    />
  </div>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  min-height: 54px;
  padding: 4px 0;
  border-bottom: 1px solid var(--line);
}

li:last-child {
  margin-bottom: calc(-1 * var(--space-2));
  border-bottom-color: transparent;
}

.dragging li {
  transition: transform var(--quick) var(--ease);
}

.dragging .lifted {
  position: relative;
  z-index: 1;
  border-radius: var(--radius-m);
  background: #fffefb;
  box-shadow: var(--shadow-card);
  transition: none;
}

.grip {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--target);
  height: var(--target);
  margin-left: -12px;
  border-radius: var(--radius-m);
  color: var(--text-soft);
  cursor: grab;
  touch-action: none;
  -webkit-user-select: none;
  user-select: none;
}

.lifted .grip {
  cursor: grabbing;
}
</style>
