<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerStatistics } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import { isolate } from '../../components/base/names';
import SelectField from '../../components/base/SelectField.vue';
import { region } from '../../i18n';
import { useBookStore } from './book-store';

const { people } = defineProps<{ people: readonly PlayerStatistics[] }>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const book = useBookStore();
const from = ref<string | null>(null);
const into = ref<string | null>(null);
const sorted = computed(() => people.map(({ name }) => name).sort(new Intl.Collator(region()).compare));
const haveMet = computed(() =>
  people.some(({ name, playedWith }) => name === from.value && playedWith.includes(into.value ?? '')),
);

function optionsBeside(other: string | null): { value: string | null; label: string; disabled: boolean }[] {
  return [
    { value: null, label: t('book.merge.choose'), disabled: true },
    ...sorted.value.map((name) => ({ value: name, label: name, disabled: name === other })),
  ];
}

async function merge(): Promise<void> {
  if (from.value === null || into.value === null) return;
  const request = { type: 'merge', from: from.value, into: into.value } as const;
  emit('close');
  if (await book.change(request)) {
    book.tell({
      text: t('book.merge.merged', { from: isolate(request.from), into: isolate(request.into) }),
      undo: { type: 'unmerge', from: request.from },
    });
  }
}
</script>

<template>
  <BaseDialog :title="t('book.merge.open')" size="small" @close="emit('close')">
    <div class="stack">
      <p class="soft">{{ t('book.merge.about') }}</p>
      <SelectField v-model="from" :label="t('book.merge.from')" :options="optionsBeside(into)" />
      <SelectField v-model="into" :label="t('book.merge.into')" :options="optionsBeside(from)" />
      <p v-if="haveMet" class="problem-text" role="alert">
        {{ t('book.merge.haveMet', { from: isolate(from ?? ''), into: isolate(into ?? '') }) }}
      </p>
    </div>
    <template #actions>
      <BaseButton @click="emit('close')">{{ t('common.cancel') }}</BaseButton>
      <BaseButton variant="primary" :disabled="from === null || into === null" @click="merge">
        {{ haveMet ? t('book.merge.anyway') : t('book.merge.confirm') }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>
