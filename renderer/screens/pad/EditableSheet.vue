<script setup lang="ts">
import { Diff, Flag } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PadView } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import ScoreSheet from '../../components/sheet/ScoreSheet.vue';
import { fitsWide } from '../../components/sheet/sheet-layout';
import { sheetOfSnapshot } from '../../components/sheet/table-sheet';
import UnbalancedNote from '../../components/sheet/UnbalancedNote.vue';
import { useEmSize } from '../../components/use-em-size';
import AdjustDialog from './AdjustDialog.vue';
import CorrectDialog from './CorrectDialog.vue';
import type { PadQueue } from './pad-queue';
import RoundDialog from './RoundDialog.vue';
import UndoButton from './UndoButton.vue';
import UnsavedNote from './UnsavedNote.vue';
import WarnDialog from './WarnDialog.vue';

/** The whole sheet, where the scorer corrects earlier rounds and gives or takes points. */
const props = defineProps<{ snapshot: Snapshot; pad: PadView; queue: PadQueue; inDialog?: boolean }>();
const { t } = useI18n();
const size = useEmSize(useTemplateRef('box'));

const correcting = shallowRef<{ round: number; player: number } | null>(null);
const adjusting = shallowRef<{ index?: number } | null>(null);
const planning = ref<number | null>(null);
const isWarning = ref(false);
const sheet = computed(() => sheetOfSnapshot({ ...props.snapshot, pad: props.pad }));
const result = computed(() => props.pad.results[correcting.value?.round ?? -1]);
</script>

<template>
  <div ref="box" class="editable-sheet" :class="{ 'fills-dialog': inDialog }">
    <ScoreSheet
      v-bind="sheet"
      class="sheet"
      editable
      :wide="fitsWide(sheet.sheet, size.width)"
      @edit="correcting = $event"
      @edit-round="planning = $event"
      @edit-adjustment="adjusting = { index: $event }"
    />
    <UnbalancedNote :rounds="pad.unbalanced" />
    <UnsavedNote v-if="inDialog" :queue="queue" />
    <div class="cluster">
      <p v-if="pad.results.length > 0" class="soft hint">{{ t('pad.sheet.hint') }}</p>
      <UndoButton v-if="inDialog" :queue="queue" :players="snapshot.players" />
      <BaseButton v-if="pad.rules.scoring.secondWarning > 0" :icon="Flag" @click="isWarning = true">{{
        t('pad.warn.title')
      }}</BaseButton>
      <BaseButton :icon="Diff" @click="adjusting = {}">{{ t('pad.adjust.title') }}</BaseButton>
    </div>
    <CorrectDialog
      v-if="correcting && result"
      :round="{ ...result, index: correcting.round }"
      :player="correcting.player"
      v-bind="{ pad, queue }"
      :players="snapshot.players"
      @close="correcting = null"
    />
    <RoundDialog
      v-if="planning !== null"
      :first="planning"
      v-bind="{ pad, queue }"
      @close="planning = null"
    />
    <AdjustDialog
      v-if="adjusting"
      :index="adjusting.index"
      :players="snapshot.players"
      :queue="queue"
      @close="adjusting = null"
    />
    <WarnDialog
      v-if="isWarning"
      v-bind="{ pad, queue }"
      :players="snapshot.players"
      @close="isWarning = false"
    />
  </div>
</template>

<style scoped>
.editable-sheet {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  font-size: 1rem;
}

.editable-sheet:not(.fills-dialog) .sheet {
  overflow: hidden;
  border-radius: var(--radius-m);
  box-shadow: var(--shadow-card);
}

.hint {
  flex: 1 1 14em;
}

@media (max-width: 560px) {
  .fills-dialog .sheet {
    margin-inline: calc(-1 * var(--gutter));
  }
}
</style>
