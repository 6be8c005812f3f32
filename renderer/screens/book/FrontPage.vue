<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Champion, FrontPage } from '../../../shared/protocol/book';
import { isolate, namesText } from '../../components/base/names';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { honourIn, type Honour } from '../../finale/holiday/holiday-words';
import HonourCard from '../../finale/holiday/HonourCard.vue';
import { useBookStore } from './book-store';
import { dateText } from './wording';

const { front } = defineProps<{ front: FrontPage }>();

const { t } = useI18n();
const book = useBookStore();
const first = computed(() => front.champion ?? front.leader);

function honourOf(champion: Champion): Honour {
  const { series, year, holders } = champion;
  return honourIn(series === null ? String(year) : isolate(series), holders, champion === front.champion);
}
</script>

<template>
  <div v-if="first || front.records.length > 0" class="front-page">
    <HonourCard v-if="first" class="champion" :honour="honourOf(first)">
      <p v-if="front.champion && front.leader" class="soft">
        {{ honourOf(front.leader).title }}: {{ namesText(front.leader.holders) }}
      </p>
    </HonourCard>
    <section v-if="front.records.length > 0" class="records">
      <h3 class="warm">{{ t('holiday.records.title') }}</h3>
      <ul class="plain-list">
        <li v-for="{ kind, value, holders, game, startedAt, playedAt } in front.records" :key="kind">
          <button type="button" class="record tile" @click="book.open(game)">
            <span class="soft">{{ t(`holiday.records.${kind}.name`) }}</span>
            <span class="holder">
              <b>{{ value }}</b>
              <span>
                <PlayerMark v-if="holders[0]" :player="holders[0]" />
                {{ namesText(holders) }}
              </span>
            </span>
            <span class="soft when">{{ dateText(playedAt ?? startedAt) }}</span>
          </button>
        </li>
      </ul>
      <p class="soft when">{{ t('holiday.records.counting') }}</p>
    </section>
  </div>
</template>

<style scoped>
.front-page {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4);
  margin-bottom: var(--space-2);
  overflow-wrap: anywhere;
}

.champion {
  flex: 2 1 18rem;
}

.records {
  display: flex;
  flex: 3 1 26rem;
  flex-direction: column;
  gap: var(--space-2);
  min-width: 0;
}

.records h3 {
  font-size: var(--text-l);
}

.records ul {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8.5rem, 40%)), 1fr));
  gap: var(--space-2);
}

.record {
  flex-direction: column;
  align-items: start;
  justify-content: space-between;
  width: 100%;
  height: 100%;
  padding: var(--space-2) var(--space-3);
  background-color: #fff;
}

.holder {
  --mark-size: 1.6em;

  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
  align-items: center;
  font-weight: 620;
}

.holder .player-mark {
  vertical-align: middle;
}

.holder b {
  color: var(--card-red);
  font-size: var(--text-2xl);
  font-weight: 780;
  line-height: 1.2;
}

.when {
  font-size: var(--text-xs);
}
</style>
