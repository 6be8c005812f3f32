<script setup lang="ts">
import { ArrowLeft, FolderOpen, Trash2 } from '@lucide/vue';
import { onUnmounted, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { gameOf } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import { desktop } from '../../connection/bridge';
import { inbox, openBookWithChosen } from '../../stores/inbox';
import { useBookStore } from './book-store';
import { useTableStore } from '../../stores/table';
import BookNotices from './BookNotices.vue';
import DeletedGames from './DeletedGames.vue';
import GameList from './GameList.vue';
import GamePage from './GamePage.vue';
import { importFiles } from './import-files';
import StatisticsPage from './StatisticsPage.vue';
import WinnersPage from './WinnersPage.vue';

const { t } = useI18n();
const book = useBookStore();
const table = useTableStore();
const panel = useTemplateRef('panel');
const picker = useTemplateRef('picker');

onUnmounted(book.reset);

watch(
  inbox,
  async (files) => {
    if (files.length === 0) return;
    inbox.value = [];
    await importFiles(files);
  },
  { immediate: true },
);

// The game at the table is in the book too, and another window may write in it.
watch(() => {
  const { snapshot } = table;
  return (
    snapshot &&
    [
      snapshot.table.gameId,
      snapshot.table.stage,
      gameOf(snapshot)?.results.length,
      gameOf(snapshot)?.totals,
      snapshot.players.map(({ name }) => name),
      snapshot.book?.revision,
    ].join()
  );
}, book.refresh);

watch([() => book.openGame, () => book.page], () => panel.value?.parentElement?.scrollTo(0, 0));
// The button that leads to the deleted games, or back, is gone with its page.
watch(
  () => book.section === 'deleted',
  () => panel.value?.querySelector('button')?.focus(),
  { flush: 'post' },
);

async function chooseFiles(): Promise<void> {
  if (desktop) await desktop.chooseFiles();
  else picker.value?.click();
}

async function takeChosen(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  await openBookWithChosen(input.files);
  // Choosing the same file again must count as a change.
  input.value = '';
}
</script>

<template>
  <div ref="panel" class="book-panel stack">
    <BookNotices />
    <GamePage v-if="book.openGame" :id="book.openGame" :key="book.openGame" />
    <template v-else-if="book.section === 'deleted'">
      <div class="cluster">
        <BaseButton :icon="ArrowLeft" :label="t('common.back')" @click="book.section = 'games'" />
        <h3 class="subheading warm">{{ t('book.bin.title') }}</h3>
      </div>
      <DeletedGames />
    </template>
    <template v-else>
      <div class="top cluster">
        <SegmentedChoice
          v-model="book.section"
          hide-label
          :label="t('book.show')"
          :options="[
            { value: 'games', label: t('book.games') },
            { value: 'statistics', label: t('book.statistics') },
            { value: 'winners', label: t('book.winners') },
          ]"
        />
      </div>
      <GameList v-if="book.section === 'games'" />
      <WinnersPage v-else-if="book.section === 'winners'" />
      <StatisticsPage v-else />
      <div v-if="book.section === 'games'" class="cluster">
        <BaseButton :icon="FolderOpen" @click="chooseFiles">{{ t('book.import.choose') }}</BaseButton>
        <BaseButton variant="quiet" :icon="Trash2" @click="book.section = 'deleted'">{{
          t('book.bin.title')
        }}</BaseButton>
      </div>
    </template>
    <!-- No `accept`: an iPhone greys out every file whose ending it does not know. -->
    <input ref="picker" type="file" multiple hidden @change="takeChosen" />
  </div>
</template>

<style scoped>
.book-panel {
  max-width: 68rem;
  min-height: calc(var(--window-height) - 10rem);
  margin-inline: auto;
}

.top > :first-child {
  flex: 0 1 30rem;
}

@media (max-width: 560px) {
  .top.cluster > * {
    flex: 1 1 auto;
  }

  .top :deep(.segment) {
    padding-inline: 0.2em;
  }
}
</style>
