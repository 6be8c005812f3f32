<script setup lang="ts">
import { computed } from 'vue';
import type { FinishedTrick } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import BaseDialog from '../components/base/BaseDialog.vue';
import { useTranslate } from '../components/cards/card-names';
import PlayingCard from '../components/cards/PlayingCard.vue';
import { playsOf } from './events';
import { about } from './wording';

const props = defineProps<{ snapshot: Snapshot; trick: FinishedTrick | null }>();
const emit = defineEmits<{ close: [] }>();

const t = useTranslate();
const plays = computed(() =>
  props.trick ? playsOf(props.trick.leader, props.trick.cards, props.snapshot.players.length) : [],
);
</script>

<template>
  <BaseDialog :title="t('hand.header.previous.label')" @close="emit('close')">
    <template v-if="trick">
      <p>{{ about(snapshot, trick.winner, t, 'took') }}</p>
      <ol class="plain-list">
        <li v-for="{ player, card } in plays" :key="card" :class="{ 'is-winner': player === trick.winner }">
          <bdi>{{
            player === snapshot.you.player ? t('hand.seat.you') : snapshot.players[player]?.name
          }}</bdi>
          <PlayingCard :card="card" />
        </li>
      </ol>
    </template>
    <p v-else>{{ t('hand.noTrickYet') }}</p>
  </BaseDialog>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
  gap: var(--space-1);
  justify-items: center;
  margin-top: var(--space-3);
}

li {
  width: min(100%, 7rem);
  padding: 4px;
  border-radius: var(--radius-m);
  font-size: var(--text-s);
  text-align: center;
}

bdi {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.is-winner {
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 700;
}
</style>
