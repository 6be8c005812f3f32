<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import { isolate } from '../components/base/isolate';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const emit = defineEmits<{ answer: [yes: boolean] }>();

const { t, locale } = useI18n();
const names = computed(() => {
  const outdated = snapshot.players.filter(({ id }) => snapshot.manage?.outdated.includes(id));
  return new Intl.ListFormat(locale.value).format(outdated.map(({ name }) => isolate(name)));
});
</script>

<template>
  <ConfirmDialog
    :title="t('app.shutOut.title')"
    :action="t('app.shutOut.confirm')"
    @confirm="emit('answer', true)"
    @close="emit('answer', false)"
  >
    {{ t('app.shutOut.text', { names, address: snapshot.table.joinUrl }) }}
  </ConfirmDialog>
</template>
