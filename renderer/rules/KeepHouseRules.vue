<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { isSameRules, type Rules } from '../../shared/engine';
import { MAX_TITLE_LENGTH, nameKey, type HouseRules } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import TextField from '../components/base/TextField.vue';
import { useTableStore, type RequestResult } from '../stores/table';
import { invalidNumbers, showInvalidNumber, type Focusable } from './use-typed-value';

const props = defineProps<{ rules: Rules; kept: readonly HouseRules[] }>();
const { t } = useI18n();
const table = useTableStore();

const name = ref('');
const refusal = ref<RequestResult['error'] | 'exists'>(null);
const saved = shallowRef<Rules | null>(null);
const wasStopped = ref(false);
const limit = MAX_TITLE_LENGTH;

const field = useTemplateRef<Focusable>('field');

const replaces = computed(() => props.kept.find((each) => nameKey(each.name) === nameKey(name.value)));
const isSaved = computed(
  () =>
    saved.value !== null &&
    isSameRules(saved.value, props.rules) &&
    name.value === '' &&
    invalidNumbers.size === 0,
);
const error = computed(() => {
  if (wasStopped.value) return t('picker.keep.invalid');
  if (refusal.value === 'name-too-long') return t('picker.keep.tooLong', { limit });
  if (refusal.value === 'name-taken') return t('picker.keep.readyMade');
  if (refusal.value === 'exists') return t('picker.keep.exists');
  return refusal.value && t(`errors.${refusal.value}`);
});

watch(name, () => (refusal.value = null));
watch(
  () => invalidNumbers.size,
  () => (wasStopped.value = false),
);

async function save(): Promise<void> {
  wasStopped.value = showInvalidNumber();
  if (wasStopped.value) return;
  const request = { type: 'save-house-rules', name: name.value, rules: props.rules } as const;
  refusal.value = (await table.request(request, { quiet: true })).error;
  saved.value = refusal.value === null ? request.rules : null;
  if (saved.value) name.value = '';
}

/** For leaving the picker. Other house rules are replaced only by the button that says so. */
async function saveIfNamed(): Promise<boolean> {
  if (name.value.trim() === '') return true;
  if (replaces.value && !isSameRules(replaces.value.rules, props.rules)) refusal.value = 'exists';
  else await save();
  if (refusal.value) field.value?.focus();
  return refusal.value === null;
}

defineExpose({ saveIfNamed });
</script>

<template>
  <form @submit.prevent="save">
    <TextField
      ref="field"
      v-model="name"
      :label="t('picker.keep.name')"
      :placeholder="t('picker.keep.placeholder')"
      :hint="t('picker.keep.hint', { limit })"
      :error="error"
    >
      <BaseButton type="submit">{{ t(replaces ? 'picker.keep.replace' : 'picker.keep.save') }}</BaseButton>
    </TextField>
    <p class="saved" role="status">{{ isSaved ? t('picker.keep.saved') : '' }}</p>
  </form>
</template>

<style scoped>
.saved {
  color: var(--good);
  font-size: var(--text-s);
  font-weight: 600;
}
</style>
