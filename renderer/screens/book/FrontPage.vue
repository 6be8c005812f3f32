<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Champion, FrontPage } from '../../../shared/protocol/book';
import { isolate } from '../../components/base/isolate';
import { namesText } from '../../components/base/names-text';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { useBookStore } from './book-store';
import { dateText } from './wording';

const { front } = defineProps<{ front: FrontPage }>();

/** More faces than these would crowd out the names. */
const MOST_FACES = 3;

const { t } = useI18n();
const book = useBookStore();
const first = computed(() => front.champion ?? front.leader);

function honourOf(champion: Champion): string {
  const { series, year, holders } = champion;
  const of = series === null ? String(year) : isolate(series);
  return t(champion === front.champion ? 'holiday.championOf' : 'holiday.leaderOf', { of }, holders.length);
}
</script>

<template>
  <div v-if="first || front.records.length > 0" class="front-page">
    <section v-if="first" class="champion felt">
      <div class="faces">
        <Crown v-if="front.champion" class="crown" aria-hidden="true" />
        <PlayerMark
          v-for="(holder, index) in first.holders.slice(0, MOST_FACES)"
          :key="index"
          :player="holder"
          mood="pleased"
        />
      </div>
      <p>{{ honourOf(first) }}</p>
      <h3 class="warm" :class="{ shared: first.holders.length > 1 }">{{ namesText(first.holders) }}</h3>
      <p v-if="front.champion && front.leader" class="soft">
        {{ honourOf(front.leader) }}: {{ namesText(front.leader.holders) }}
      </p>
    </section>
    <section v-if="front.records.length > 0" class="records">
      <h3 class="warm">{{ t('holiday.records.title') }}</h3>
      <ul class="plain-list">
        <li v-for="{ kind, value, holders, game, startedAt } in front.records" :key="kind">
          <button type="button" class="record tile" @click="book.open(game)">
            <span class="soft">{{ t(`holiday.records.${kind}.name`) }}</span>
            <span class="holder">
              <b>{{ value }}</b>
              <span>
                <PlayerMark v-if="holders[0]" :player="holders[0]" />
                {{ namesText(holders) }}
              </span>
            </span>
            <span class="soft when">{{ dateText(startedAt) }}</span>
          </button>
        </li>
      </ul>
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
  display: flex;
  flex: 2 1 18rem;
  flex-direction: column;
  gap: var(--space-1);
  align-items: center;
  justify-content: center;
  min-width: 0;
  padding: min(var(--space-4), 4vw);
  border-radius: var(--radius-l);
  background: var(--felt) var(--felt-cloth);
  box-shadow:
    inset 0 0 0 6px var(--felt),
    inset 0 0 0 7px var(--edge);
  text-align: center;
}

.champion h3 {
  font-size: min(var(--text-2xl), 10vw);
}

.champion h3.shared {
  font-size: min(var(--text-xl), 8vw);
}

.faces {
  --mark-size: min(96px, 20vw);

  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-1);
  justify-content: center;
  width: 100%;
}

.crown {
  width: 100%;
  height: 30px;
  fill: currentcolor;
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
