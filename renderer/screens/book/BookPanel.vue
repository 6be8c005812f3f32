<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { onUnmounted, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import { desktop } from '../../connection/bridge';
import { acceptDroppedGames, inbox, openBookWithChosen } from '../../stores/inbox';
import { useBookStore } from './book-store';
import BookNotices from './BookNotices.vue';
import DeletedGames from './DeletedGames.vue';
import GameList from './GameList.vue';
import GamePage from './GamePage.vue';
import { importFiles } from './import-files';
import StatisticsPage from './StatisticsPage.vue';
import WinnersPage from './WinnersPage.vue';

const { t } = useI18n();
const book = useBookStore();
const panel = useTemplateRef('panel');
const picker = useTemplateRef('picker');

// The desktop app takes a dropped game on every screen.
if (!desktop) acceptDroppedGames();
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

watch([() => book.openGame, () => book.page], () => panel.value?.parentElement?.scrollTo(0, 0));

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
            { value: 'deleted', label: t('book.bin.title') },
          ]"
        />
      </div>
      <GameList v-if="book.section === 'games'" />
      <DeletedGames v-else-if="book.section === 'deleted'" />
      <WinnersPage v-else-if="book.section === 'winners'" />
      <StatisticsPage v-else />
      <div v-if="book.section === 'games'">
        <BaseButton :icon="FolderOpen" @click="chooseFiles">{{ t('book.import.choose') }}</BaseButton>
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
