<script setup lang="ts">
import { Bot, Play, WifiOff } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { useMotion } from '../../components/motion';
import { useTableEvents } from '../../round/use-table-events';
import { useTableStore } from '../../stores/table';
import RulesSummary from '../../rules/RulesSummary.vue';
import JoinCard from './JoinCard.vue';
import JoinHint from './JoinHint.vue';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const store = useTableStore();
const motion = useMotion(() => snapshot.table.pace);
const list = useTemplateRef('list');

/** Enough empty chairs to fill the row, and always one while there is room. */
const freeSeats = computed(() => {
  const taken = snapshot.players.length;
  return Math.min(MAX_PLAYERS[snapshot.table.mode], Math.max(4, taken + 2 - (taken % 2))) - taken;
});
const title = computed(() => snapshot.table.name || 'Bondebridge');
const canStart = computed(() => snapshot.players.length >= MIN_PLAYERS && !snapshot.table.rulesProblem);

useTableEvents(
  () => snapshot,
  (events) => {
    for (const [seat, { name }] of snapshot.players.entries()) {
      const isNew = events.some((event) => event.type === 'joined' && event.name === name);
      if (isNew) motion.pop(list.value?.children[seat]);
    }
  },
);
</script>

<template>
  <div class="tv-page tv-beside">
    <JoinCard :table="snapshot.table" />
    <div class="lobby-stage" :class="{ 'is-crowded': snapshot.players.length > 5 }">
      <div>
        <h1 :class="title.length > 16 ? 'tv-heading' : 'tv-title'">
          <bdi>{{ title }}</bdi>
        </h1>
        <JoinHint :table="snapshot.table" />
      </div>
      <ol ref="list" class="lobby-stage-seats plain-list" :aria-label="t('round.players')">
        <li v-for="{ id, name, look, face, kind, away } in snapshot.players" :key="id" class="is-taken">
          <PlayerMark :player="{ name, look, face }" />
          <bdi :class="{ 'is-long': name.length > 9 }">{{ name }}</bdi>
          <Bot v-if="kind === 'bot'" role="img" :aria-label="t('common.bot')" aria-hidden="false" />
          <WifiOff v-else-if="away" role="img" :aria-label="t('common.away')" aria-hidden="false" />
          <span v-if="id === snapshot.table.firstDealer" class="lobby-stage-dealer">{{
            t('round.dealer')
          }}</span>
        </li>
        <li v-for="seat in freeSeats" :key="seat">{{ t('table.freeSeat') }}</li>
      </ol>
      <RulesSummary :snapshot="snapshot" compact />
      <div v-if="snapshot.you.manages && canStart" class="tv-buttons">
        <BaseButton variant="primary" :icon="Play" @click="store.request({ type: 'start' })">
          {{ t('table.start') }}
        </BaseButton>
      </div>
    </div>
  </div>
</template>

<style>
.lobby-stage {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8em;
  width: 22.4em;
}

.lobby-stage h1 bdi {
  display: -webkit-box;
  margin-bottom: 0;
  padding-bottom: 0;
  white-space: normal;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.lobby-stage-seats {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4em;
}

.is-crowded .lobby-stage-seats {
  font-size: 0.75em;
}

.lobby-stage-seats li {
  display: flex;
  gap: 0.3em;
  align-items: center;
  height: 2.3em;
  padding-inline: 0.6em;
  border: 0.06em dashed var(--edge);
  border-radius: 0.6em;
  color: var(--text-soft);
}

.lobby-stage-seats .is-taken {
  border: 0;
  background: var(--felt-light);
  box-shadow: 0 0.15em 0.4em rgb(0 0 0 / 35%);
  color: var(--text);
}

.lobby-stage-seats bdi {
  font-size: 1.4em;
  font-weight: 650;
  letter-spacing: -0.025em;
}

.lobby-stage:not(.is-crowded) .is-long {
  font-size: 1.05em;
}

.lobby-stage-dealer {
  margin-left: auto;
  padding-inline: 0.3em;
  border-radius: 0.4em;
  background: var(--cream);
  color: var(--ink);
  font-weight: 700;
}
</style>
