<script setup lang="ts">
import { ArrowLeftRight, Download, Eraser, Pencil, Play, Printer, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol';
import type { OpenedGame } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import { isolate } from '../../components/base/names';
import ContinueQuestion from '../../components/ContinueQuestion.vue';
import type { SheetPlayer } from '../../components/sheet/sheet-layout';
import { desktop } from '../../connection/bridge';
import { hostTable } from '../../desktop/host-table';
import { usePanelsStore } from '../../stores/panels';
import { useTableStore } from '../../stores/table';
import { askBook } from './ask-book';
import { useBookStore } from './book-store';
import { drawSheet } from './paper/draw-sheet';
import PrintedPage from './paper/PrintedPage.vue';
import SaveDialog from './SaveDialog.vue';
import { dateText, failureText, titleText } from './wording';
import WriteDialog from './WriteDialog.vue';

const { opened, players } = defineProps<{ opened: OpenedGame; players: readonly SheetPlayer[] }>();

const { t } = useI18n();
const book = useBookStore();
const table = useTableStore();
const panels = usePanelsStore();
const dialog = ref<'rename' | 'save' | 'continue' | null>(null);
const drawing = computed(() => drawSheet(opened, players));
/** The desktop app has a book of its own also at someone else's table. */
const isGuest = computed(() => table.snapshot?.you.isHost === false);
const print = (): void => window.print();

async function continueGame(): Promise<void> {
  const game = opened.game.id;
  dialog.value = null;
  if (desktop && !table.snapshot?.you.isHost && !(await hostTable())) return;
  if (!(await table.request({ type: 'resume', game })).error) panels.close();
}

async function askToContinue(): Promise<void> {
  const isTableLaid = (table.snapshot?.players.length ?? 0) > 0;
  if (isGuest.value || isTableLaid) dialog.value = 'continue';
  else await continueGame();
}

async function chooseVersion(): Promise<void> {
  const { id, countedVersion = id } = opened.game;
  if (await book.change({ type: 'choose-version', game: id }))
    book.tell({ text: t('book.versions.chosen'), undo: { type: 'choose-version', game: countedVersion } });
}

async function remove(): Promise<void> {
  const { game } = opened;
  const answer = await askBook({ type: 'delete', game: game.id });
  if (!answer.ok) return book.tell({ text: failureText(answer), isProblem: true });
  book.open(null);
  book.tell({
    text: t('book.deleted', { title: isolate(titleText(game)) }),
    undo: { type: 'restore', game: game.id },
  });
}
</script>

<template>
  <div class="cluster">
    <BaseButton
      v-if="opened.game.countedVersion"
      variant="primary"
      :icon="ArrowLeftRight"
      @click="chooseVersion"
    >
      {{ t('book.versions.choose') }}
    </BaseButton>
    <BaseButton
      v-else-if="opened.game.state === 'unfinished' && !opened.isAtTable"
      variant="primary"
      :icon="Play"
      @click="askToContinue"
    >
      {{ t('book.continue') }}
    </BaseButton>
    <BaseButton
      v-else-if="opened.game.mode === 'pad' && !opened.isAtTable"
      :icon="Eraser"
      @click="askToContinue"
    >
      {{ t('book.correct') }}
    </BaseButton>
    <BaseButton :icon="Download" @click="dialog = 'save'">{{ t('book.save.open') }}</BaseButton>
    <BaseButton :icon="Printer" :label="t('book.print')" @click="print" />
    <BaseButton :icon="Pencil" :label="t('book.rename')" @click="dialog = 'rename'" />
    <BaseButton :icon="Trash2" :label="t('book.delete')" @click="remove" />

    <PrintedPage :drawing="drawing" />
    <WriteDialog
      v-if="dialog === 'rename'"
      :title="t('book.rename')"
      :label="t('book.title')"
      :placeholder="dateText(opened.game.playedAt)"
      :initial="opened.game.title"
      :limit="MAX_TITLE_LENGTH"
      :request="(title) => ({ type: 'rename', game: opened.game.id, title })"
      @close="dialog = null"
    />
    <SaveDialog v-if="dialog === 'save'" :opened="opened" :drawing="drawing" @close="dialog = null" />
    <ConfirmDialog
      v-if="dialog === 'continue' && isGuest"
      :title="t('book.putAway.title')"
      :action="t('book.putAway.action')"
      @confirm="continueGame"
      @close="dialog = null"
    >
      {{ t('book.putAway.asGuest') }}
    </ConfirmDialog>
    <ContinueQuestion
      v-else-if="dialog === 'continue' && table.snapshot"
      :snapshot="table.snapshot"
      :game="opened.game.id"
      :names="players.map(({ name }) => name)"
      :is-correction="opened.game.state !== 'unfinished'"
      @confirm="continueGame"
      @close="dialog = null"
    />
  </div>
</template>
