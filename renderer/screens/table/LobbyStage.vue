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
import { hasStandings } from '../../stores/panel-available';
import { useTableStore } from '../../stores/table';
import RulesSummary from '../../rules/RulesSummary.vue';
import JoinCard from './JoinCard.vue';
import JoinHint from './JoinHint.vue';
import SeriesLine from './SeriesLine.vue';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const store = useTableStore();
const motion = useMotion(() => snapshot.table.pace);
const list = useTemplateRef('list');

/** In characters: four lines under ten seats. */
const RULES_MAX_LENGTH = 160;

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
    <div class="lobby-stage-scenery">
      <div class="runner" />
      <div class="fell" />
    </div>
    <JoinCard :table="snapshot.table" />
    <div
      class="lobby-stage"
      :class="{ 'is-crowded': snapshot.players.length > 5, 'is-few': snapshot.players.length < 4 }"
    >
      <div>
        <h1 class="warm" :class="title.length > 16 ? 'tv-heading' : 'tv-title'">
          <bdi>{{ title }}</bdi>
        </h1>
        <JoinHint :table="snapshot.table" />
        <SeriesLine v-if="hasStandings(snapshot)" :snapshot="snapshot" />
      </div>
      <ol ref="list" class="lobby-stage-seats plain-list" :aria-label="t('round.players')">
        <li v-for="{ id, name, look, face, kind, away } in snapshot.players" :key="id" class="is-taken">
          <PlayerMark :player="{ name, look, face }" :mood="away ? 'worried' : 'pleased'" />
          <bdi :class="{ 'is-long': name.length > 9 }">{{ name }}</bdi>
          <Bot v-if="kind === 'bot'" role="img" :aria-label="t('common.bot')" aria-hidden="false" />
          <WifiOff v-else-if="away" role="img" :aria-label="t('common.away')" aria-hidden="false" />
          <span v-if="id === snapshot.table.firstDealer" class="lobby-stage-dealer" data-overlaps>{{
            t('round.dealer')
          }}</span>
        </li>
        <li v-for="seat in freeSeats" :key="seat">{{ t('table.freeSeat') }}</li>
      </ol>
      <RulesSummary :snapshot="snapshot" compact :max-length="RULES_MAX_LENGTH" />
      <div v-if="snapshot.you.manages && canStart" class="tv-buttons">
        <BaseButton variant="primary" :icon="Play" @click="store.request({ type: 'start' })">
          {{ t('lobby.start') }}
        </BaseButton>
      </div>
    </div>
  </div>
</template>

<style>
.lobby-stage-scenery {
  --runner-height: 1.2em;

  position: fixed;
  inset: calc(var(--full-height) - var(--window-height)) 0 0;
  z-index: -1;
}

/* Dimmed, since the rules may lie over it. */
.lobby-stage-scenery .fell {
  position: absolute;
  inset: 0;
  opacity: 0.55;
}

.lobby-stage h1.warm {
  font-weight: 400;
  letter-spacing: -0.01em;
}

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
  --mark-size: 2.3em;

  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4em;
}

.is-few .lobby-stage-seats {
  --mark-size: 3em;
}

.is-crowded .lobby-stage-seats {
  font-size: 0.75em;
}

.lobby-stage-seats li {
  display: flex;
  gap: 0.3em;
  align-items: center;
  height: var(--mark-size);
  padding-inline: 0.6em;
  border: 0.06em dashed var(--edge);
  border-radius: 2em;
  color: var(--text-soft);
}

.lobby-stage-seats .is-taken {
  position: relative;
  padding-left: 0;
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

/* On the seat's edge, so that it takes no room from the name. */
.lobby-stage-dealer {
  position: absolute;
  top: -0.45em;
  right: 0;
  padding-inline: 0.3em;
  border-radius: 0.4em;
  background: var(--cream);
  color: var(--ink);
  font-weight: 700;
  line-height: 1.05;
}
</style>
