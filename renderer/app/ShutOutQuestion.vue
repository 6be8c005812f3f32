<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import { namesText } from '../components/base/names-text';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const emit = defineEmits<{ answer: [yes: boolean] }>();

const { t } = useI18n();
const names = computed(() =>
  namesText(snapshot.players.filter(({ id }) => snapshot.manage?.outdated.includes(id))),
);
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
