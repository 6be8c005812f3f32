<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { startingPointsOf } from '../../shared/engine';
import { gameOf, type Snapshot } from '../../shared/protocol';
import { lazy } from '../components/lazy';
import { canChangeSeats, ownSeatIn } from './seating';
import SeatList from './SeatList.vue';
import SeatPlan from './SeatPlan.vue';

const PlayerDialog = lazy(() => import('./PlayerDialog.vue'));

/** The players' page of the lobby and of the menu: the chairs, and under them the list. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const editedId = ref<string | null>(null);

const seats = computed(() => snapshot.seats ?? snapshot.players);
const seated = computed(
  () => gameOf(snapshot)?.seating.flatMap((each) => seats.value[each] ?? []) ?? seats.value,
);
/** On the pad, those who have gone home keep their column but have no seat. */
const listed = computed(() => [...new Set([...seated.value, ...(snapshot.pad ? [] : seats.value)])]);
const edited = computed(() => listed.value.find(({ id }) => id === editedId.value));
const ownId = computed(() => ownSeatIn(snapshot)?.id);
const isLobby = computed(() => snapshot.table.stage === 'lobby');
const isMovable = computed(() => snapshot.you.manages && seated.value.length > 1);
const startingPoints = computed(() => {
  const { game } = snapshot;
  return game && !game.finished && edited.value
    ? startingPointsOf(game, seats.value.indexOf(edited.value))
    : null;
});
</script>

<template>
  <template v-if="isLobby || canChangeSeats(snapshot)">
    <div class="cloth"><SeatPlan :players="seated" :movable="isMovable" /></div>
    <p v-if="isMovable" class="soft">
      {{ t('lobby.orderHint') }} {{ isLobby ? '' : t('lobby.orderFromNextDeal') }}
    </p>
  </template>
  <SeatList
    v-if="listed.length > 0"
    :players="listed"
    :table="snapshot.table"
    :you="snapshot.you"
    :own-id="ownId"
    @edit="editedId = $event"
  />
  <PlayerDialog
    v-if="edited"
    :player="edited"
    :seats="seats"
    :is-own="edited.id === ownId"
    :is-game-over="snapshot.seats !== undefined"
    :is-host="snapshot.you.isHost"
    :starting-points="startingPoints"
    :table="snapshot.table"
    :manage="snapshot.manage"
    @close="editedId = null"
  />
</template>

<style scoped>
.cloth {
  --seat-size: clamp(44px, 3.2vw, 64px);

  padding: 8px 8px 10px;
  border-radius: var(--radius-m);
  background: var(--felt);
  font-size: min(var(--text-s), 4.8vw);
}

p {
  line-height: 1.3;
}
</style>
