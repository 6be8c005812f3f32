<script setup lang="ts">
import { FileImage, FileSpreadsheet, FileText, Share2 } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { EXPORT_ENDING, PLAIN_HTTP_EXPORT_ENDING, type OpenedGame } from '../../../shared/protocol/book';
import type { SaveOutcome } from '../../../shared/protocol/bridge';
import BaseDialog from '../../components/base/BaseDialog.vue';
import FoldOut from '../../components/base/FoldOut.vue';
import { isolate } from '../../components/base/names';
import { desktop } from '../../connection/bridge';
import { askBook } from './ask-book';
import { useBookStore } from './book-store';
import FormatTile from './FormatTile.vue';
import type { Drawing } from './paper/drawing';
import { paintPng } from './paper/png';
import { fileNameOf, saveFile } from './save-file';
import { sheetCsv } from './sheet-csv';

const { opened, drawing } = defineProps<{ opened: OpenedGame; drawing: Drawing }>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const book = useBookStore();

async function savePdf(name: string): Promise<SaveOutcome> {
  if (desktop) return desktop.savePdf({ name });
  // A browser makes a PDF only through its print dialog, and does not tell how that went.
  window.print();
  return 'cancelled';
}

async function savePng(name: string): Promise<SaveOutcome> {
  const picture = await paintPng(drawing);
  return picture ? saveFile(name, picture) : 'failed';
}

function saveCsv(name: string): Promise<SaveOutcome> {
  return saveFile(name, new Blob([sheetCsv(opened)], { type: 'text/csv' }));
}

async function saveGame(name: string): Promise<SaveOutcome> {
  const answer = await askBook({ type: 'export', game: opened.game.id });
  // With a type that says text, a phone would add .txt to the name.
  return answer.ok
    ? saveFile(name, new Blob([answer.result.text], { type: 'application/octet-stream' }))
    : 'failed';
}

const USUAL = [
  { key: desktop ? 'pdf' : 'pdfByPrinting', ending: '.pdf', icon: FileText, save: savePdf },
  { key: 'png', ending: '.png', icon: FileImage, save: savePng },
];
const RARE = [
  { key: 'csv', ending: '.csv', icon: FileSpreadsheet, save: saveCsv },
  {
    key: 'game',
    ending: desktop || isSecureContext ? EXPORT_ENDING : PLAIN_HTTP_EXPORT_ENDING,
    icon: Share2,
    save: saveGame,
  },
];

async function choose({ ending, save }: (typeof USUAL)[number]): Promise<void> {
  const name = fileNameOf(opened.game) + ending;
  emit('close');
  const outcome = await save(name);
  // A browser does not tell how a download went.
  if (outcome === 'saved')
    book.tell({ text: desktop ? t('book.save.saved') : t('book.save.downloading', { file: isolate(name) }) });
  if (outcome === 'failed')
    book.tell({ text: t('book.save.failed', { file: isolate(name) }), isProblem: true });
}
</script>

<template>
  <BaseDialog :title="t('book.save.title')" size="small" @close="emit('close')">
    <div class="stack">
      <FormatTile v-for="format in USUAL" :key="format.key" :format="format" @click="choose(format)" />
      <FoldOut :title="t('book.save.more')">
        <FormatTile v-for="format in RARE" :key="format.key" :format="format" @click="choose(format)" />
      </FoldOut>
    </div>
  </BaseDialog>
</template>
