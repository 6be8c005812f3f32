<script setup lang="ts">
import { ChevronRight, Split } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { leaningOf } from '../../../shared/book/statistics';
import { sum } from '../../../shared/engine';
import type { PlayerStatistics } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import { isolate } from '../../components/base/names';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { formatPoints } from '../../components/sheet/points';
import { useBookStore } from './book-store';
import HitRateChart from './HitRateChart.vue';
import { percentText, dateText } from './wording';

const { player } = defineProps<{ player: PlayerStatistics }>();

const { t } = useI18n();
const book = useBookStore();
const rounds = computed(() => sum(player.byHandSize.map((tally) => tally.rounds)));
const hits = computed(() => sum(player.byHandSize.map((tally) => tally.hits)));

async function separate(spelling: string): Promise<void> {
  if (await book.change({ type: 'unmerge', from: spelling })) {
    book.tell({ text: t('book.merge.separated', { name: isolate(spelling) }) });
  }
}
</script>

<template>
  <li class="player-record stack">
    <h4>
      <PlayerMark :player="player" />
      <bdi>{{ player.name }}</bdi> <span v-if="player.isBot" class="soft">{{ t('common.bot') }}</span>
    </h4>
    <dl>
      <div>
        <dt class="soft">{{ t('book.stats.winsTitle') }}</dt>
        <dd>{{ player.wins }}</dd>
      </div>
      <div>
        <dt class="soft">{{ t('book.games') }}</dt>
        <dd>{{ player.games }}</dd>
      </div>
      <div v-if="rounds > 0">
        <dt class="soft">{{ t('book.stats.hitRate') }}</dt>
        <dd>{{ percentText(hits / rounds) }}</dd>
      </div>
    </dl>
    <template v-if="rounds > 0">
      <HitRateChart :tallies="player.byHandSize" />
      <p v-if="hits < rounds" class="leaning">
        <b>{{ t(`book.stats.leaning.${leaningOf(player) ?? 'none'}`) }}</b>
        <span class="soft">{{
          t('book.stats.misses', { over: player.overbids, under: player.underbids })
        }}</span>
      </p>
    </template>
    <div class="cluster">
      <BaseButton v-if="player.best" :icon="ChevronRight" @click="book.open(player.best.game)">
        {{
          t('book.stats.best', {
            points: formatPoints(player.best.total),
            date: dateText(player.best.playedAt),
          })
        }}
      </BaseButton>
      <BaseButton v-for="spelling in player.merged" :key="spelling" :icon="Split" @click="separate(spelling)">
        {{ t('book.merge.separate', { name: isolate(spelling) }) }}
      </BaseButton>
    </div>
  </li>
</template>

<style scoped>
.player-record {
  padding: min(var(--space-4), 3.5vw);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: #fff;
  overflow-wrap: anywhere;
}

h4 {
  --mark-size: 2em;

  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: center;
  font-size: var(--text-l);
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-6);
}

dd {
  font-size: var(--text-xl);
  font-weight: 740;
  line-height: 1.1;
}

.leaning {
  display: grid;
}

.cluster {
  font-size: var(--text-s);
}
</style>
