<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { sheetOfSnapshot } from '../../components/sheet/table-sheet';
import TvSheet from './TvSheet.vue';

/** The whole sheet, a page at a time. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();

const table = computed(() => sheetOfSnapshot(snapshot));
const pages = ref(1);
const firstShown = ref(0);
const chosen = ref<number | null>(null);
const page = computed(() => Math.min(chosen.value ?? firstShown.value, pages.value - 1));

/** A game in progress opens where it has come to, and a finished one at its start. */
function notePages(count: number, pageOfGame: number): void {
  pages.value = count;
  firstShown.value = snapshot.table.stage === 'finished' ? 0 : pageOfGame;
}

function turn(step: number): void {
  chosen.value = (page.value + step + pages.value) % pages.value;
}

defineExpose({ turn });
</script>

<template>
  <div class="tv-page">
    <div class="tv-page-head">
      <h1 class="tv-heading">{{ t('sheet.title') }}</h1>
      <bdi v-if="table.rulesName" class="sheet-pages-rules">{{ table.rulesName }}</bdi>
      <div v-if="pages > 1" class="tv-buttons">
        <BaseButton
          :icon="ChevronLeft"
          :label="t('table.previousPage')"
          data-repeats="page"
          @click="turn(-1)"
        />
        <p role="status">{{ t('table.page', { page: page + 1, pages }) }}</p>
        <BaseButton :icon="ChevronRight" :label="t('table.nextPage')" data-repeats="page" @click="turn(1)" />
      </div>
    </div>
    <TvSheet :table="table" :page="page" @paged="notePages" />
  </div>
</template>

<style>
.sheet-pages-rules {
  flex: 1;
  min-width: 0;
  overflow: hidden;
  color: var(--text-soft);
  text-overflow: ellipsis;
}
</style>
