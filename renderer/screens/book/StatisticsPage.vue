<script setup lang="ts">
import { Merge, Trophy } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import BookWaiting from './BookWaiting.vue';
import EmptyNote from './EmptyNote.vue';
import MergeDialog from './MergeDialog.vue';
import PlayerRecord from './PlayerRecord.vue';
import { useBookQuery } from './use-book-query';

const PLAYERS_AT_A_TIME = 24;

const { t } = useI18n();
const { result: statistics, failure } = useBookQuery(() => ({ type: 'statistics' }));
const isMerging = ref(false);
const shown = ref(PLAYERS_AT_A_TIME);
const people = computed(() => statistics.value?.players.filter(({ isBot }) => !isBot) ?? []);
</script>

<template>
  <BookWaiting v-if="!statistics" :failure="failure" />
  <EmptyNote v-else-if="statistics.players.length === 0" :text="t('book.stats.empty')" />
  <div v-else class="stack">
    <template v-if="statistics.years.length > 0">
      <h3 class="subheading">{{ t('book.stats.byYear') }}</h3>
      <dl>
        <div v-for="{ year, games, winners } in statistics.years" :key="year" class="year">
          <dt>
            <b>{{ year }}</b> <span class="soft">{{ t('book.count', games) }}</span>
          </dt>
          <dd class="cluster">
            <span
              v-for="{ name, isBot, wins } in winners"
              :key="`${isBot} ${name}`"
              class="winner"
              :class="{ first: wins === winners[0]?.wins }"
            >
              <Trophy v-if="wins === winners[0]?.wins" :size="18" aria-hidden="true" />
              <bdi>{{ name }}</bdi>
              <span v-if="isBot">({{ t('common.bot') }})</span>
              <b>{{ t('book.stats.wins', wins) }}</b>
            </span>
          </dd>
        </div>
      </dl>
    </template>
    <div class="players-head cluster">
      <h3 class="subheading">{{ t('book.stats.players') }}</h3>
      <BaseButton v-if="people.length > 1" :icon="Merge" @click="isMerging = true">
        {{ t('book.merge.open') }}
      </BaseButton>
    </div>
    <ul class="players plain-list">
      <PlayerRecord
        v-for="player in statistics.players.slice(0, shown)"
        :key="`${player.isBot} ${player.name}`"
        :player="player"
      />
    </ul>
    <BaseButton v-if="statistics.players.length > shown" @click="shown += PLAYERS_AT_A_TIME">
      {{ t('book.stats.more') }}
    </BaseButton>
    <MergeDialog v-if="isMerging" :names="people.map(({ name }) => name)" @close="isMerging = false" />
  </div>
</template>

<style scoped>
.year {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-3);
  align-items: baseline;
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}

dt {
  flex: 0 1 9rem;
}

dd {
  flex: 1 1 16rem;
  min-width: 0;
}

.winner {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0 0.4em;
  align-items: center;
  padding: 0.25em 0.8em;
  border-radius: var(--radius-l);
  background: var(--tint);
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}

.winner.first {
  background: var(--accent);
  color: var(--on-accent);
}

.players-head {
  justify-content: space-between;
}

.players {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr));
  gap: var(--space-3);
}
</style>
