<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { FinishedTrick } from '../../shared/engine';
import { seatingOf, type Snapshot } from '../../shared/protocol';
import BaseDialog from '../components/base/BaseDialog.vue';
import { playsOf } from './events';
import TrickCard from './TrickCard.vue';
import { about } from './wording';

const { snapshot, trick } = defineProps<{ snapshot: Snapshot; trick: FinishedTrick | null }>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const plays = computed(() => (trick ? playsOf(trick.leader, trick.cards, seatingOf(snapshot)) : []));
</script>

<template>
  <BaseDialog :title="t('hand.header.previous.label')" @close="emit('close')">
    <template v-if="trick">
      <p>{{ about(snapshot, trick.winner, 'took') }}</p>
      <ol class="plain-list">
        <li
          v-for="({ player, card }, index) in plays"
          :key="card"
          :class="{ 'is-winner': player === trick.winner }"
        >
          <bdi>{{ player === snapshot.you.player ? t('round.you') : snapshot.players[player]?.name }}</bdi>
          <TrickCard
            :card="card"
            :mark="player === trick.winner ? 'winning' : undefined"
            :is-led="index === 0"
          />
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
  --card: 4rem;

  width: min(100%, 7rem);
  padding: 4px 4px 8px;
  border-radius: var(--radius-m);
  font-size: var(--text-s);
  text-align: center;
}

li .trick-spot {
  width: 100%;
}

bdi {
  display: block;
  margin-bottom: 4px;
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
