<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { TABLE_CODE_LENGTH } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import TextField from '../../components/base/TextField.vue';
import { useTableStore } from '../../stores/table';

const { t } = useI18n();
const table = useTableStore();
const field = useTemplateRef('field');
const code = ref(table.target?.code ?? '');
const isMalformed = ref(false);

onMounted(() => field.value?.focus());

/** A slip of the finger is caught here, so that it does not count as a guess. */
function send(): void {
  const digits = code.value.replace(/\s/g, '');
  isMalformed.value = digits.length !== TABLE_CODE_LENGTH || /\D/.test(digits);
  if (!isMalformed.value) table.reconnect({ code: digits });
}

function errorText(): string | null {
  if (isMalformed.value) return t('join.code.length', { length: TABLE_CODE_LENGTH });
  const reason = table.bye?.reason;
  return reason === 'wrong-code' || reason === 'too-many-guesses' ? t(`errors.bye.${reason}`) : null;
}
</script>

<template>
  <form class="stack" novalidate @submit.prevent="send">
    <p>{{ t('errors.bye.code-needed') }}</p>
    <TextField
      ref="field"
      v-model="code"
      class="table-code-field"
      inputmode="numeric"
      enterkeyhint="go"
      dir="ltr"
      :label="t('common.tableCode')"
      :hint="t('join.code.length', { length: TABLE_CODE_LENGTH })"
      :error="errorText()"
    />
    <BaseButton type="submit" variant="primary" size="large">{{ t('join.code.enter') }}</BaseButton>
    <p class="soft">{{ t('join.code.returns') }}</p>
  </form>
</template>

<style>
.base-field-control.table-code-field {
  font-size: var(--text-xl);
  letter-spacing: 0.4em;
  text-align: center;
}
</style>
