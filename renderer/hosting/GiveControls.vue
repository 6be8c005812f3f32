<script setup lang="ts">
import { shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import { useTableStore } from '../stores/table';

/** Lets the slot hand over the controls. A phone is asked first, since it cannot take them back. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();
defineSlots<{ default(props: { giveTo: (player: string | null) => void; isAsking: boolean }): unknown }>();

const { t } = useI18n();
const table = useTableStore();
const asked = shallowRef<{ player: string | null } | null>(null);

function send(player: string | null): void {
  asked.value = null;
  void table.request({ type: 'give-controls', player });
}

function giveTo(player: string | null): void {
  if (snapshot.you.isHost) send(player);
  else asked.value = { player };
}
</script>

<template>
  <slot :give-to="giveTo" :is-asking="asked !== null" />
  <ConfirmDialog
    v-if="asked"
    :title="t('menu.controls.question')"
    :action="t('menu.controls.action')"
    @confirm="send(asked.player)"
    @close="asked = null"
  >
    {{ t('menu.controls.effect') }}
  </ConfirmDialog>
</template>
