<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo } from '../../../shared/protocol';
import PlayerMark from '../../components/base/PlayerMark.vue';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import type { Position } from '../../round/seating/seating';
import type { TrickOnTable } from './seat-states';

defineProps<{
  trick: TrickOnTable;
  players: readonly PlayerInfo[];
  positionOf: (player: number) => Position;
  /** Whose place to mark, for the card that the table waits for. */
  next: number | null;
}>();
const { t } = useI18n();
</script>

<template>
  <ol v-if="trick.plays.length > 0" class="plain-list" :aria-label="t('table.trick')">
    <li
      v-for="{ player, card } in trick.plays"
      :key="card"
      class="trick-spot"
      :class="{ 'is-winning': player === trick.winning }"
      :style="positionOf(player)"
      :data-played-by="player"
    >
      <span class="visually-hidden">{{ players[player]?.name }}</span>
      <PlayingCard :card="card" />
      <PlayerMark class="trick-owner" :look="players[player]?.look ?? 0" />
      <span v-if="player === trick.winning" class="trick-winning" role="img" :aria-label="t('table.winning')">
        <Trophy aria-hidden="true" />
      </span>
    </li>
  </ol>
  <div v-if="next !== null" class="trick-spot is-empty" :style="positionOf(next)" />
</template>

<style>
.trick-spot {
  position: absolute;
  z-index: 3;
  width: var(--card-width);
  height: calc(var(--card-width) * 1.4);
  margin: calc(var(--card-width) * -0.7) calc(var(--card-width) / -2);
  border-radius: 8% / 5.7%;
  font-size: var(--card-scale);
}

.trick-spot .playing-card {
  box-shadow: 0 0.15em 0.5em rgb(0 0 0 / 45%);
}

.trick-spot.is-winning {
  z-index: 4;
}

.trick-spot.is-winning .playing-card {
  box-shadow:
    0 0 0 0.09em var(--felt-deep),
    0 0 0 0.26em #9be0b4,
    0 0 1.2em 0.2em rgb(155 224 180 / 55%);
}

.trick-spot.is-empty {
  z-index: 0;
  border: 0.1em dashed var(--brass);
  background: rgb(0 0 0 / 12%);
}

.trick-owner {
  position: absolute;
  bottom: -0.2em;
  left: -0.2em;
}

.trick-winning {
  position: absolute;
  top: -0.5em;
  right: -0.5em;
  display: grid;
  place-items: center;
  width: 1.7em;
  height: 1.7em;
  border: 0.09em solid var(--felt-deep);
  border-radius: 50%;
  background: #9be0b4;
  color: var(--felt-deep);
}
</style>
