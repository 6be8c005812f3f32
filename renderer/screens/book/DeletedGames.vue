<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ListedGame } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import { isolate, namesText } from '../../components/base/names';
import { useBookStore } from './book-store';
import BookWaiting from './BookWaiting.vue';
import EmptyNote from './EmptyNote.vue';
import PageTurner from './PageTurner.vue';
import { useBookQuery } from './use-book';
import { factsOf, problemText, titleText } from './wording';

const { t } = useI18n();
const book = useBookStore();
const box = useTemplateRef('box');
const page = ref(0);
const { result: list, failure } = useBookQuery(() => ({ type: 'deleted', page: page.value }));

watch(page, () => box.value?.scrollIntoView());

async function restore(game: ListedGame): Promise<void> {
  if (!(await book.change({ type: 'restore', game: game.id }))) return;
  // The pressed button goes with its row, so the focus moves to the panel.
  box.value?.closest<HTMLElement>('[tabindex]')?.focus();
  book.tell({ text: t('book.bin.restored', { title: isolate(titleText(game)) }) });
}
</script>

<template>
  <BookWaiting v-if="!list" :failure="failure" />
  <div v-else ref="box" class="deleted-games stack">
    <p v-for="problem in list.problems" :key="problem.file">{{ problemText(problem) }}</p>
    <ul v-if="list.total > 0" class="plain-list">
      <li v-for="game in list.games" :key="game.id">
        <span class="about">
          <b>
            <bdi>{{ titleText(game) }}</bdi>
          </b>
          <span class="names">{{ namesText(game.players) }}</span>
          <span class="soft">{{ factsOf(game).join(' · ') }}</span>
        </span>
        <BaseButton
          :icon="Undo2"
          :aria-label="t('book.bin.restoreGame', { title: titleText(game) })"
          @click="restore(game)"
        >
          {{ t('book.bin.restore') }}
        </BaseButton>
      </li>
    </ul>
    <EmptyNote v-else-if="list.problems.length === 0" :text="t('book.bin.empty')" />
    <PageTurner :page="list.page" :games="list.total" @turn="page = $event" />
  </div>
</template>

<style scoped>
.deleted-games {
  overflow-wrap: anywhere;
}

li {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
  align-items: center;
  padding-block: var(--space-3);
  border-top: 1px solid var(--line);
}

.about {
  display: grid;
  flex: 1 1 18rem;
  min-width: 0;
}

.names {
  font-size: var(--text-s);
}
</style>
