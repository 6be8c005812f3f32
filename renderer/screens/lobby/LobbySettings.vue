<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  isTooLong,
  MAX_TITLE_LENGTH,
  tidyText,
  type ManageInfo,
  type PlayerInfo,
  type TableInfo,
} from '../../../shared/protocol';
import FoldOut from '../../components/base/FoldOut.vue';
import SelectField from '../../components/base/SelectField.vue';
import TextField from '../../components/base/TextField.vue';
import TableSettings from '../../hosting/TableSettings.vue';
import { useTableStore } from '../../stores/table';

const { table, players } = defineProps<{
  table: TableInfo;
  players: readonly PlayerInfo[];
  manage: ManageInfo;
  isHost: boolean;
}>();
const { t } = useI18n();
const store = useTableStore();
const title = ref(table.name);
watch(
  () => table.name,
  (name) => (title.value = name),
);

const isTitleTooLong = computed(() => isTooLong(tidyText(title.value), MAX_TITLE_LENGTH));
const isUnsaved = ref(false);
watch(title, () => (isUnsaved.value = false));
const titleError = computed(() => {
  if (isTitleTooLong.value) return t('common.nameTooLong', { limit: MAX_TITLE_LENGTH });
  return isUnsaved.value ? t('lobby.settings.notSaved') : null;
});
const dealers = computed(() => [
  { value: null, label: t('lobby.settings.drawn') },
  ...players.map(({ id, name }) => ({ value: id, label: name })),
]);

async function saveTitle(): Promise<void> {
  if (isTitleTooLong.value) return;
  const { error } = await store.request({ type: 'configure', name: tidyText(title.value) });
  isUnsaved.value = error !== null;
}
</script>

<template>
  <FoldOut
    class="paper leaf settings"
    :title="t('lobby.settings.title')"
    :note="t(`lobby.settings.note.${table.mode}`)"
  >
    <TextField
      v-model="title"
      enterkeyhint="done"
      :label="t('lobby.settings.name')"
      :hint="t('common.nameLimit', { limit: MAX_TITLE_LENGTH })"
      :error="titleError"
      @change="saveTitle"
      @keydown.enter="isUnsaved && saveTitle()"
    />
    <SelectField
      :model-value="dealers.find(({ value }) => value === table.firstDealer)?.value ?? null"
      :label="t('lobby.settings.dealer')"
      :options="dealers"
      @update:model-value="store.request({ type: 'set-dealer', player: $event })"
    />
    <TableSettings :table="table" :manage="manage" :is-host="isHost" />
  </FoldOut>
</template>

<style scoped>
.settings {
  padding-block: var(--space-3);
}

.settings[open] {
  padding-bottom: var(--space-5);
}
</style>
