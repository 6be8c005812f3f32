<script setup lang="ts">
import { Pencil, PenLine, Play } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { leadersOfSeries } from '../../../shared/book/series';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol';
import type { BookRequest } from '../../../shared/protocol/book';
import type { Series } from '../../../shared/protocol/holiday';
import BaseButton from '../../components/base/BaseButton.vue';
import FoldOut from '../../components/base/FoldOut.vue';
import { namesText } from '../../components/base/names';
import { seriesBoard } from '../../finale/holiday/holiday-words';
import StandingsBoard from '../../finale/holiday/StandingsBoard.vue';
import { useBookStore } from './book-store';
import BookWaiting from './BookWaiting.vue';
import EndSeries from './EndSeries.vue';
import PaperWinnerDialog from './PaperWinnerDialog.vue';
import StartSeries from './StartSeries.vue';
import { useBookQuery } from './use-book';
import WriteDialog from './WriteDialog.vue';
import YearWinners from './YearWinners.vue';

const { t } = useI18n();
const book = useBookStore();
const { result: champions, failure } = useBookQuery(() => ({ type: 'champions' }));
const renaming = ref<string | null>(null);
const isWritingIn = ref(false);
const hasOpenSeries = computed(() => champions.value?.series.some(({ isOpen }) => isOpen));

function championText(series: Series): string | undefined {
  const leaders = leadersOfSeries(series);
  return leaders.length > 0 ? `${t('holiday.champion', leaders.length)}: ${namesText(leaders)}` : undefined;
}

const rename = (name: string): BookRequest => ({ type: 'rename-series', from: renaming.value ?? '', name });
</script>

<template>
  <BookWaiting v-if="!champions" :failure="failure" />
  <div v-else class="winners-page">
    <section class="stack">
      <h3 class="subheading warm">{{ t('holiday.series.title') }}</h3>
      <component
        :is="index === 0 ? 'div' : FoldOut"
        v-for="(series, index) in champions.series"
        :key="series.name"
        class="series"
        v-bind="index === 0 ? { class: 'stack latest' } : { title: series.name, note: championText(series) }"
      >
        <StandingsBoard :board="seriesBoard(series)" />
        <div class="cluster">
          <EndSeries v-if="series.isOpen" :series="series" />
          <BaseButton
            v-else-if="!hasOpenSeries"
            :icon="Play"
            @click="book.change({ type: 'start-series', name: series.name })"
          >
            {{ t('holiday.series.takeUp') }}
          </BaseButton>
          <BaseButton :icon="Pencil" :label="t('book.rename')" @click="renaming = series.name" />
        </div>
      </component>
      <FoldOut
        v-if="!hasOpenSeries"
        class="series"
        :title="t('holiday.series.new')"
        :open="champions.series.length === 0"
      >
        <StartSeries />
      </FoldOut>
    </section>
    <section class="stack">
      <h3 class="subheading warm">{{ t('book.stats.byYear') }}</h3>
      <YearWinners :years="champions.years" :on-paper="champions.onPaper" />
      <div>
        <BaseButton :icon="PenLine" @click="isWritingIn = true">{{ t('holiday.paper.add') }}</BaseButton>
      </div>
    </section>
    <WriteDialog
      v-if="renaming !== null"
      :title="t('book.rename')"
      :label="t('holiday.series.name')"
      :initial="renaming"
      :limit="MAX_TITLE_LENGTH"
      :request="rename"
      @close="renaming = null"
    />
    <PaperWinnerDialog v-if="isWritingIn" @close="isWritingIn = false" />
  </div>
</template>

<style scoped>
.winners-page {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
  gap: var(--space-4) var(--space-6);
}

.series {
  padding: var(--space-1) min(var(--space-4), 3vw);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: #fff;
}

.series[open] {
  padding-bottom: var(--space-4);
}

.latest {
  padding-block: var(--space-4);
}
</style>
