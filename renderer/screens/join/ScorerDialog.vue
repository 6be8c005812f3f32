<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import BaseDialog from '../../components/base/BaseDialog.vue';
import NameForm from '../../components/base/NameForm.vue';
import { useTableStore, type RequestResult } from '../../stores/table';

/** Asks the host for the score pad, with no seat. */
const name = defineModel<string>({ required: true });
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const table = useTableStore();

async function ask(typed: string): Promise<RequestResult> {
  const answer = await table.request(
    { type: 'claim', player: null, name: typed, scorer: true },
    { quiet: true },
  );
  if (!answer.error) emit('close');
  return answer;
}
</script>

<template>
  <BaseDialog :title="t('join.keepScore')" size="small" @close="emit('close')">
    <div class="stack">
      <p class="soft">{{ t('pad.scorer.how') }}</p>
      <NameForm
        v-model="name"
        prominent
        :label="t('join.yourName')"
        :action="t('pad.scorer.ask')"
        :taken="[]"
        :submit="ask"
      />
    </div>
  </BaseDialog>
</template>
