<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ScorerAction } from '../../../shared/engine';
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
import { parseWholeNumber } from '../../components/base/fields';
import type { PadQueue } from './pad-queue';
import UnsavedNote from './UnsavedNote.vue';

/** Writes a new adjustment, or with `index` changes that one. */
const props = defineProps<{ players: readonly PlayerInfo[]; queue: PadQueue; index?: number }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();

const written = computed(() => props.queue.view.value?.adjustments[props.index ?? -1]);
const before = written.value;
const isWarning = before?.warning !== undefined;
const isStartingScore = before?.note === null;
const kind = isWarning ? 'warning' : isStartingScore ? 'start' : 'points';

const player = ref(before?.player ?? 0);
/** A phone's number keys have no minus. */
const sign = ref(before && before.points < 0 ? -1 : 1);
const amount = ref(before ? String(Math.abs(before.points)) : '');
const note = ref(before?.note ?? '');
const wasTried = ref(false);
const isSending = ref(false);

const points = computed(() => (isWarning ? 0 : parseWholeNumber(amount.value, 1, MAX_ADJUSTMENT)));
const isNoteTooLong = computed(() => isTooLong(tidyText(note.value), MAX_NOTE_LENGTH));

// If another scorer was first, the index may have come to mean another line.
watch(
  () => JSON.stringify(written.value),
  () => emit('close'),
);

async function send(action: ScorerAction): Promise<void> {
  if (isSending.value) return;
  isSending.value = true;
  const refusal = await props.queue.write(action);
  isSending.value = false;
  if (!refusal) emit('close');
}

async function submit(): Promise<void> {
  wasTried.value = true;
  if (points.value === null || isNoteTooLong.value) return;
  const { index } = props;
  const change = { player: player.value, points: sign.value * points.value || 0, note: note.value };
  await send(
    index === undefined
      ? { type: 'adjust', ...change }
      : { type: 'edit-adjustment', index, ...change, note: isStartingScore ? null : change.note },
  );
}
</script>

<template>
  <BaseDialog
    :title="before ? t(`pad.adjust.change.${kind}`) : t('pad.adjust.title')"
    size="small"
    @close="emit('close')"
  >
    <form class="stack" @submit.prevent="submit">
      <SelectField
        v-if="!isStartingScore"
        v-model="player"
        :label="t('pad.adjust.player')"
        :options="players.map(({ name }, value) => ({ value, label: name }))"
      />
      <SegmentedChoice
        v-if="!isWarning"
        v-model="sign"
        :label="t('pad.adjust.direction')"
        hide-label
        :options="[
          { value: 1, label: t('pad.adjust.give') },
          { value: -1, label: t('pad.adjust.take') },
        ]"
      />
      <TextField
        v-if="!isWarning"
        v-model="amount"
        :label="t('pad.adjust.points')"
        inputmode="numeric"
        :error="
          wasTried && points === null ? t('picker.wholeNumber', { least: 1, most: MAX_ADJUSTMENT }) : null
        "
      />
      <TextField
        v-if="!isStartingScore"
        v-model="note"
        :label="t('pad.adjust.note')"
        :placeholder="t('pad.adjust.placeholder')"
        :hint="t('common.nameLimit', { limit: MAX_NOTE_LENGTH })"
        :error="isNoteTooLong ? t('errors.note-too-long') : null"
      />
      <UnsavedNote :queue="queue" />
      <BaseButton type="submit" variant="primary">{{ t('pad.adjust.submit') }}</BaseButton>
      <BaseButton
        v-if="index !== undefined"
        :icon="Trash2"
        @click="send({ type: 'remove-adjustment', index })"
      >
        {{ t('pad.adjust.remove') }}
      </BaseButton>
    </form>
  </BaseDialog>
</template>
