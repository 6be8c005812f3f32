<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { at, type PadRoundView } from '../../../shared/engine';
import type { Mood, PlayerInfo } from '../../../shared/protocol';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { roleInWords } from './pad-words';

/** Everyone's bid, large enough to be read across the table while the cards are played. */
defineProps<{
  round: PadRoundView;
  order: readonly number[];
  players: readonly PlayerInfo[];
  moods?: readonly Mood[];
}>();
defineEmits<{ select: [player: number] }>();
const { t } = useI18n();
</script>

<template>
  <div class="large-bids" :class="{ many: order.length > 4 }">
    <button
      v-for="player in order"
      :key="player"
      type="button"
      class="paper"
      :class="{ leads: round.leader === player, 'must-change': round.turn === player }"
      :aria-label="t('pad.cell.bid', { name: at(players, player).name, value: round.bids[player] })"
      @click="$emit('select', player)"
    >
      <PlayerMark :player="at(players, player)" :mood="moods?.[player]" />
      <span class="words">
        <bdi>{{ at(players, player).name }}</bdi>
        <small v-if="roleInWords(round, player)">{{ roleInWords(round, player) }}</small>
      </span>
      <span class="bid">
        <s v-if="round.changed?.player === player">{{ round.changed.from }}</s>
        {{ round.bids[player] }}
      </span>
    </button>
  </div>
</template>

<style scoped>
.large-bids {
  display: grid;
  flex: 1 1 auto;
  grid-auto-rows: minmax(min-content, 6.5rem);
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  min-height: 0;
  padding: 3px;
  overflow: auto;
}

.many {
  grid-template-columns: repeat(auto-fit, minmax(max(8.5rem, 40%), 1fr));
}

button {
  --mark-size: min(2em, 8vw);

  display: flex;
  gap: 0.35em;
  align-items: center;
  min-width: 0;
  min-height: var(--target);
  padding: 0 0.5em 0 0.4em;
  border: 3px solid transparent;
  border-radius: var(--radius-m);
  font-weight: 650;
  text-align: start;
}

.large-bids:not(.many) button {
  font-size: 1.25em;
}

.leads {
  border-color: var(--brass);
}

.must-change {
  border-color: var(--bad);
  color: var(--bad);
}

.words {
  display: grid;
  flex: 1;
  min-width: 0;
  line-height: 1.2;
}

.words > * {
  overflow: hidden;
  text-overflow: ellipsis;
}

small {
  color: var(--text-soft);
  font-size: 0.72em;
  font-weight: 560;
}

.bid {
  display: flex;
  gap: 0.1em;
  font-size: min(2.7em, 7vh);
  font-weight: 800;
  line-height: 1;
  white-space: nowrap;
}

s {
  color: var(--text-soft);
  font-size: max(0.35em, 0.8rem);
}
</style>
