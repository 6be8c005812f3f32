<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol';
import FoldOut from '../../components/base/FoldOut.vue';
import { isolate } from '../../components/base/names';
import TextField from '../../components/base/TextField.vue';
import { useBookStore } from './book-store';
import BookWaiting from './BookWaiting.vue';
import EmptyNote from './EmptyNote.vue';
import FrontPage from './FrontPage.vue';
import GameRow from './GameRow.vue';
import PageTurner from './PageTurner.vue';
import { useBookQuery } from './use-book';
import { problemText } from './wording';
import WorkProgress from './WorkProgress.vue';

/** A few are read at a glance. More would push the games out of sight. */
const PROBLEMS_UNFOLDED = 3;

const { t } = useI18n();
const book = useBookStore();
const rows = useTemplateRef('rows');
const { result: list, failure } = useBookQuery(() => ({
  type: 'list',
  search: book.search,
  page: book.page,
  early: true,
  front: true,
}));

const complaints = computed(() => [
  ...(list.value?.problems.map(problemText) ?? []),
  ...(list.value?.strays.map((file) => t('book.stray', { file: isolate(file) })) ?? []),
]);

// The book holds each early answer back a little, which sets the pace.
watch(list, (answer) => answer?.reading && book.refresh());

function search(text: string): void {
  book.search = text;
  book.page = 0;
}

watch(list, () => rows.value?.querySelector<HTMLElement>(`[data-game="${book.lastGame}"]`)?.focus(), {
  flush: 'post',
  once: true,
});
</script>

<template>
  <BookWaiting v-if="!list" :failure="failure" />
  <div v-else class="stack">
    <FoldOut
      v-if="complaints.length > 0"
      class="complaints"
      :title="t('book.unopened', complaints.length)"
      :open="complaints.length <= PROBLEMS_UNFOLDED"
    >
      <p v-for="text in complaints" :key="text">{{ text }}</p>
    </FoldOut>
    <FrontPage v-if="list.front" :front="list.front" />
    <WorkProgress v-if="list.reading" class="reading" :label="t('book.reading')" v-bind="list.reading" />
    <EmptyNote v-else-if="list.total === 0" :text="t('book.empty')" />
    <template v-if="list.total > 0">
      <TextField
        type="search"
        hide-label
        :label="t('book.search')"
        :placeholder="t('book.search')"
        :maxlength="2 * MAX_TITLE_LENGTH"
        :model-value="book.search"
        @update:model-value="search"
      />
      <p v-if="!list.reading" class="soft" role="status">{{ t('book.count', list.matches) }}</p>
      <ul v-if="list.matches > 0" ref="rows" class="rows plain-list">
        <li v-for="game in list.games" :key="game.id">
          <GameRow :game="game" :is-at-table="game.id === list.atTable" @click="book.open(game.id)" />
        </li>
      </ul>
      <PageTurner :page="list.page" :games="list.matches" @turn="book.page = $event" />
    </template>
  </div>
</template>

<style scoped>
.complaints {
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--bad);
  border-radius: var(--radius-m);
  overflow-wrap: anywhere;
}

.complaints[open] {
  padding-bottom: var(--space-3);
}

.reading.work-progress {
  padding-block: 0;
}

.rows li {
  border-top: 1px solid var(--line);
}
</style>
