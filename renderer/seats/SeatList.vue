<script setup lang="ts">
import { Ellipsis, Pencil } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, Snapshot, TableInfo } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import PlayerMark from '../components/base/PlayerMark.vue';

/** Each player with what is special about them, and a button for their options where the viewer may change those. */
const { table, you, ownId } = defineProps<{
  players: readonly PlayerInfo[];
  table: TableInfo;
  you: Snapshot['you'];
  ownId: string | undefined;
}>();
const emit = defineEmits<{ edit: [id: string] }>();
const { t } = useI18n();

function factsAbout(player: PlayerInfo): string {
  return [
    player.id === ownId && !you.sharesDevice && t('lobby.seat.you'),
    player.level && `${t('common.bot')}, ${t(`common.levels.${player.level}`).toLowerCase()}`,
    player.away && t(player.noDevice ? 'lobby.seat.noDevice' : 'common.away'),
    player.lent && t('lobby.seat.lent'),
    player.sitsOut && t('lobby.seat.sitsOut'),
    player.standIn && t('common.standIn'),
    player.hints && t('lobby.seat.hints'),
    table.controller === player.id && t('lobby.seat.controls'),
    table.stage === 'lobby' && table.firstDealer === player.id && t('lobby.seat.dealsFirst'),
  ]
    .filter(Boolean)
    .join(' · ');
}
</script>

<template>
  <ol class="plain-list seat-list" :aria-label="t('lobby.players')">
    <li v-for="player in players" :key="player.id" :class="{ away: player.away }">
      <PlayerMark :player="player" />
      <p>
        <span class="name"
          ><bdi>{{ player.name }}</bdi></span
        >
        <span v-if="factsAbout(player)" class="facts">{{ factsAbout(player) }}</span>
      </p>
      <BaseButton
        v-if="you.manages || player.id === ownId"
        variant="quiet"
        :icon="you.manages ? Ellipsis : Pencil"
        :label="t('lobby.seat.options', { name: player.name })"
        @click="emit('edit', player.id)"
      />
    </li>
  </ol>
</template>

<style scoped>
li {
  --mark-size: clamp(32px, 2.2vw, 44px);

  display: flex;
  gap: 10px;
  align-items: center;
  min-height: 50px;
  padding: 2px 0;
  border-bottom: 1px solid var(--line);
}

li:last-child {
  margin-bottom: calc(-1 * var(--space-2));
  border-bottom-color: transparent;
}

p {
  display: grid;
  flex: 1;
  min-width: 0;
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

.away .player-mark {
  opacity: 0.4;
}
</style>
