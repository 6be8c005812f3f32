<script setup lang="ts">
import { ClipboardList, Play, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { FoundTable, UnfinishedOffer } from '../../../shared/protocol/bridge';
import BaseButton from '../../components/base/BaseButton.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import { carryOver, continueGame } from '../../desktop/host-table';
import { forgetSheet, lastSheet } from '../../desktop/last-sheet';
import HomeTile from './HomeTile.vue';
import NameList from './NameList.vue';

/** The game that this laptop hosted last, and the one that it last joined. */
const { tables } = defineProps<{ game: UnfinishedOffer | null; tables: readonly FoundTable[] }>();
const { t } = useI18n();
const isAsking = ref(false);

/** While its own table is nearby, the way on is to join that. */
const sheet = computed(() =>
  tables.some(({ info }) => info.id === lastSheet.value?.tableId) ? null : lastSheet.value,
);

function forget(): void {
  isAsking.value = false;
  forgetSheet();
}
</script>

<template>
  <HomeTile v-if="game" :icon="Play" :title="t('home.resume')" prominent @click="continueGame">
    {{ t('home.round', { round: game.roundsDone + 1, rounds: game.rounds }) }} ·
    <NameList :names="game.players" />
  </HomeTile>
  <div v-if="sheet" class="sheet">
    <HomeTile :icon="ClipboardList" :title="t('desktop.carryOver')" @click="carryOver(sheet)">
      {{ t('home.round', { round: sheet.request.sheet.results.length + 1, rounds: sheet.rounds }) }} ·
      <NameList :names="sheet.request.players.map(({ name }) => name)" />
    </HomeTile>
    <BaseButton variant="quiet" :icon="Trash2" :label="t('home.forget')" @click="isAsking = true" />
  </div>
  <ConfirmDialog
    v-if="isAsking"
    :title="t('home.forgetQuestion')"
    :action="t('home.forget')"
    @confirm="forget"
    @close="isAsking = false"
  >
    {{ t('home.forgetDetail') }}
  </ConfirmDialog>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-2);
  align-items: center;
}
</style>
