<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, Snapshot } from '../../shared/protocol';
import PlayerMark from '../components/base/PlayerMark.vue';
import { sitsOut } from './seating';

const { snapshot, player } = defineProps<{ snapshot: Snapshot; player: PlayerInfo }>();
const { t } = useI18n();

const facts = computed(() => {
  const { table, players, you } = snapshot;
  return [
    players[you.player ?? -1]?.id === player.id && t('lobby.seat.you'),
    player.level && `${t('common.bot')}, ${t(`common.levels.${player.level}`).toLowerCase()}`,
    player.away && t('common.away'),
    sitsOut(snapshot, player.id) && t('lobby.seat.sitsOut'),
    player.standIn && t('common.standIn'),
    player.hints && t('lobby.seat.hints'),
    table.controller === player.id && t('lobby.seat.controls'),
    table.stage === 'lobby' && table.firstDealer === player.id && t('lobby.seat.dealsFirst'),
  ].filter(Boolean);
});
</script>

<template>
  <div class="seat-label" :class="{ away: player.away }">
    <PlayerMark :player="player" />
    <p>
      <span class="name"
        ><bdi>{{ player.name }}</bdi></span
      >
      <span v-if="facts.length > 0" class="facts">{{ facts.join(' · ') }}</span>
    </p>
  </div>
</template>

<style scoped>
.seat-label {
  --mark-size: clamp(36px, 2.6vw, 50px);

  display: flex;
  flex: 1;
  gap: 10px;
  align-items: center;
  min-width: 0;
}

p {
  display: grid;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.name {
  font-size: var(--text-name);
  font-weight: 680;
}

.facts {
  color: var(--text-soft);
  font-size: var(--text-xs);
}

.away svg {
  opacity: 0.4;
}
</style>
