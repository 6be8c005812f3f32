<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_HAND, MAX_ROUNDS } from '../../shared/engine';
import { isolate } from '../components/base/names';
import TextField from '../components/base/TextField.vue';
import { ladderParts, MAX_LADDER_TEXT, parseLadder } from './typed-ladder';
import { useTypedValue, type Focusable } from './use-typed-value';

const hands = defineModel<readonly number[]>({ required: true });
const { t } = useI18n();

const { text, settle } = useTypedValue(hands, useTemplateRef<Focusable>('field'), {
  read: (typed) => parseLadder(typed).hands,
  write: (list) => ladderParts(list).join(', '),
});

const error = computed(() => {
  const { problem } = parseLadder(text.value);
  if (!problem) return null;
  const limits = { cards: MAX_HAND, most: MAX_ROUNDS, characters: MAX_LADDER_TEXT };
  const part = 'part' in problem ? isolate(problem.part) : '';
  return t(`picker.typed.problems.${problem.cause}`, { ...limits, ...problem, part });
});
</script>

<template>
  <TextField
    ref="field"
    v-model="text"
    :label="t('rules.rows.hands.label')"
    :hint="t('picker.typed.hint')"
    :error="error"
    dir="ltr"
    autocapitalize="off"
    @blur="settle"
  />
</template>
