<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { isTooLong, MAX_TITLE_LENGTH, tidyText, type Snapshot } from '../../../shared/protocol';
import FoldOut from '../../components/base/FoldOut.vue';
import SelectField from '../../components/base/SelectField.vue';
import TextField from '../../components/base/TextField.vue';
import TableSettings from '../../hosting/TableSettings.vue';
import { useTableStore } from '../../stores/table';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const table = useTableStore();
const title = ref(snapshot.table.name);
watch(
  () => snapshot.table.name,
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
  ...snapshot.players.map(({ id, name }) => ({ value: id, label: name })),
]);

async function saveTitle(): Promise<void> {
  if (isTitleTooLong.value) return;
  const { error } = await table.request({ type: 'configure', name: tidyText(title.value) });
  isUnsaved.value = error !== null;
}
</script>

<template>
  <FoldOut class="paper leaf settings" :title="t('lobby.settings.title')" :note="t('lobby.settings.note')">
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
      :model-value="dealers.find(({ value }) => value === snapshot.table.firstDealer)?.value ?? null"
      :label="t('lobby.settings.dealer')"
      :options="dealers"
      @update:model-value="table.request({ type: 'set-dealer', player: $event })"
    />
    <TableSettings :snapshot="snapshot" />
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
