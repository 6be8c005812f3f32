<script setup lang="ts">
import { Undo2, UsersRound } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { lazy } from '../components/lazy';
import { usePanelsStore } from '../stores/panels';
import { useTableStore } from '../stores/table';

const AddPlayerDialog = lazy(() => import('./AddPlayerDialog.vue'));

/** Lets one more person play on this device, and gives a borrowed seat back. */
const { t } = useI18n();
const table = useTableStore();
const panels = usePanelsStore();
const isOpen = ref(false);

/** A score pad needs no devices. With no seat yet, only a name that lacks one can be picked up here. */
const isOffered = computed(() => {
  const { snapshot, target, people } = table;
  if (snapshot?.table.mode !== 'cards' || target?.role !== 'player') return false;
  return people.length > 0 || (snapshot.you.manages && snapshot.players.some(({ away }) => away));
});

function done(): void {
  isOpen.value = false;
  panels.close();
}

function endLoan(): void {
  panels.close();
  void table.request({ type: 'end-loan' });
}
</script>

<template>
  <BaseButton v-if="isOffered" :icon="UsersRound" @click="isOpen = true">{{ t('app.addPlayer') }}</BaseButton>
  <BaseButton v-if="table.me?.lent" :icon="Undo2" @click="endLoan">
    {{ t('app.endLoan', { name: isolate(table.me.name) }) }}
  </BaseButton>
  <AddPlayerDialog
    v-if="isOpen && table.snapshot"
    :snapshot="table.snapshot"
    @done="done"
    @close="isOpen = false"
  />
</template>
