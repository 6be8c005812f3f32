<script setup lang="ts">
import { computed, reactive, ref, useId } from 'vue';
import { useI18n } from 'vue-i18n';
import { checkWifi, tidyWifi, type Wifi } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import BaseDialog from '../components/base/BaseDialog.vue';
import TextField from '../components/base/TextField.vue';
import { useTableStore } from '../stores/table';

const { wifi } = defineProps<{ wifi: Wifi | null }>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const table = useTableStore();
const formId = useId();
const typed = reactive({ name: '', password: '', ...wifi });
const hasTried = ref(false);
const problem = computed(() => (hasTried.value ? checkWifi(typed) : null));

function errorAt(field: keyof Wifi): string | null {
  return problem.value?.startsWith(field) ? t(`network.problem.${problem.value}`) : null;
}

async function send(chosen: Wifi | null): Promise<void> {
  const { error } = await table.request({ type: 'set-wifi', wifi: chosen });
  if (!error) emit('close');
}

function save(): void {
  hasTried.value = true;
  if (!problem.value) void send(tidyWifi(typed));
}
</script>

<template>
  <BaseDialog :title="t('network.form.title')" @close="emit('close')">
    <form :id="formId" class="stack" @submit.prevent="save">
      <p>{{ t('network.form.why') }}</p>
      <TextField
        v-model="typed.name"
        autocapitalize="off"
        autocorrect="off"
        :label="t('network.form.name')"
        :hint="t('network.form.nameHint')"
        :error="errorAt('name')"
      />
      <TextField
        v-model="typed.password"
        autocapitalize="off"
        autocorrect="off"
        enterkeyhint="done"
        :label="t('network.form.password')"
        :hint="t('network.form.passwordHint')"
        :error="errorAt('password')"
      />
    </form>
    <template #actions>
      <BaseButton v-if="wifi" @click="send(null)">{{ t('network.form.forget') }}</BaseButton>
      <BaseButton variant="primary" type="submit" :form="formId">{{ t('network.form.save') }}</BaseButton>
    </template>
  </BaseDialog>
</template>
