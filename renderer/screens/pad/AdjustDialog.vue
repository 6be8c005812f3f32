<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  isTooLong,
  MAX_ADJUSTMENT,
  MAX_NOTE_LENGTH,
  tidyText,
  type PlayerInfo,
} from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import SelectField from '../../components/base/SelectField.vue';
import TextField from '../../components/base/TextField.vue';
import { parseWholeNumber } from '../../components/base/whole-number';
import type { PadQueue } from './pad-queue';
import UnsavedNote from './UnsavedNote.vue';

const props = defineProps<{ players: readonly PlayerInfo[]; queue: PadQueue }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();

const player = ref(0);
/** A phone's number keys have no minus. */
const sign = ref(1);
const amount = ref('');
const note = ref('');
const wasTried = ref(false);
const isSending = ref(false);

const points = computed(() => parseWholeNumber(amount.value, 1, MAX_ADJUSTMENT));
const isNoteTooLong = computed(() => isTooLong(tidyText(note.value), MAX_NOTE_LENGTH));

async function submit(): Promise<void> {
  wasTried.value = true;
  if (points.value === null || isNoteTooLong.value || isSending.value) return;
  isSending.value = true;
  const change = { player: player.value, points: sign.value * points.value, note: note.value };
  const refusal = await props.queue.write({ type: 'adjust', ...change });
  isSending.value = false;
  if (!refusal) emit('close');
}
</script>

<template>
  <BaseDialog :title="t('pad.adjust.title')" size="small" @close="emit('close')">
    <form class="stack" @submit.prevent="submit">
      <SelectField
        v-model="player"
        :label="t('pad.adjust.player')"
        :options="players.map(({ name }, value) => ({ value, label: name }))"
      />
      <SegmentedChoice
        v-model="sign"
        :label="t('pad.adjust.direction')"
        hide-label
        :options="[
          { value: 1, label: t('pad.adjust.give') },
          { value: -1, label: t('pad.adjust.take') },
        ]"
      />
      <TextField
        v-model="amount"
        :label="t('pad.adjust.points')"
        inputmode="numeric"
        :error="
          wasTried && points === null ? t('picker.wholeNumber', { least: 1, most: MAX_ADJUSTMENT }) : null
        "
      />
      <TextField
        v-model="note"
        :label="t('pad.adjust.note')"
        :placeholder="t('pad.adjust.placeholder')"
        :hint="t('common.nameLimit', { limit: MAX_NOTE_LENGTH })"
        :error="isNoteTooLong ? t('errors.note-too-long') : null"
      />
      <UnsavedNote :queue="queue" />
      <BaseButton type="submit" variant="primary">{{ t('pad.adjust.submit') }}</BaseButton>
    </form>
  </BaseDialog>
</template>
