<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_TITLE_LENGTH } from '../../../shared/protocol';
import type { ListedGame } from '../../../shared/protocol/book';
import FormDialog from '../../components/base/FormDialog.vue';
import SelectField from '../../components/base/SelectField.vue';
import TextField from '../../components/base/TextField.vue';
import { useBookForm, useBookQuery } from './use-book';

const { game } = defineProps<{ game: ListedGame }>();
const emit = defineEmits<{ close: [] }>();

/** No series has an empty name. */
const NEW = '';

const { t } = useI18n();
const { error, send } = useBookForm();
const { result: champions } = useBookQuery(() => ({ type: 'champions' }));
const chosen = ref<string | null>(game.series ?? null);
const typed = ref('');
const options = computed(() => [
  { value: null, label: t('holiday.series.none') },
  ...(champions.value?.series ?? (game.series ? [{ name: game.series }] : [])).map(({ name }) => ({
    value: name,
    label: name,
  })),
  { value: NEW, label: t('holiday.series.new') },
]);

async function move(): Promise<void> {
  const name = chosen.value === NEW ? typed.value : chosen.value;
  if (await send({ type: 'move', game: game.id, name })) emit('close');
}
</script>

<template>
  <FormDialog :title="t('holiday.series.choose')" @save="move" @close="emit('close')">
    <SelectField v-model="chosen" :label="t('holiday.series.countsIn')" :options="options" />
    <TextField
      v-if="chosen === NEW"
      v-model="typed"
      :label="t('holiday.series.name')"
      :hint="t('common.nameLimit', { limit: MAX_TITLE_LENGTH })"
      :error="error"
      maxlength="1000"
      @input="error = null"
    />
    <p v-else-if="error" class="problem-text" role="alert">{{ error }}</p>
  </FormDialog>
</template>
