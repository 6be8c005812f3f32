<script setup lang="ts">
import { Eraser, Flag, NotebookText, Users } from '@lucide/vue';
import { useMediaQuery } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  canMarkMisses,
  padAllows,
  padObstacle,
  type PadRoundView,
  type PadView,
} from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import BaseSwitch from '../../components/base/BaseSwitch.vue';
import { unbalancedInWords } from '../../components/sheet/sheet-words';
import { useBeat } from '../../round/use-beat';
import { countSoFar } from '../../round/wording';
import { useCommentary } from '../../stores/commentary';
import { usePreferencesStore } from '../../stores/preferences';
import HandCommentary from '../../story/HandCommentary.vue';
import { valueIn } from './cells';
import EditableSheet from './EditableSheet.vue';
import OwnBid from './OwnBid.vue';
import './pad-layout.css';
import type { PadQueue } from './pad-queue';
import { dealInWords, marksInWords, questionFor, problemInWords } from './pad-words';
import PadHeader from './PadHeader.vue';
import PadKeys from './PadKeys.vue';
import PadRows from './PadRows.vue';
import PlayersDialog from './PlayersDialog.vue';
import UndoButton from './UndoButton.vue';
import UnsavedNote from './UnsavedNote.vue';
import { useScoring } from './use-scoring';
import { keepFocusOffButtons, useTyping } from './use-typing';
import WarnDialog from './WarnDialog.vue';

const props = defineProps<{ snapshot: Snapshot; queue: PadQueue; view: PadView; open: PadRoundView }>();
const { t } = useI18n();
const preferences = usePreferencesStore();
const hasCommentary = useCommentary();
const root = useTemplateRef('root');
const beat = useBeat(() => props.snapshot);
/** Whether the sheet fits beside the round. pad-layout.css has the same bounds. */
const showsSheet = useMediaQuery('(min-width: 1000px) and (min-height: 560px)');
const dialog = ref<'sheet' | 'players' | 'seal' | 'warn' | null>(null);

// The props lag a tick behind the queue, and one key can write in two cells.
const pad = computed(() => props.queue.view.value ?? props.view);
const round = computed(() => pad.value.round ?? props.open);
const players = computed(() => props.snapshot.players);
const canMark = computed(() => canMarkMisses(pad.value.rules));
const marking = computed(() => canMark.value && preferences.marksMisses);

const scoring = useScoring(
  () => pad.value,
  () => round.value,
  props.queue.write,
  () => marking.value,
);
const { cell, problem, options, othersHit } = scoring;
const typed = useTyping({
  ...scoring,
  root: () => root.value,
  round: () => round.value,
  players: () => pad.value.seating,
  cell: () => cell.value,
  pickRow(row) {
    const player = pad.value.seating[row];
    if (marking.value && round.value.phase === 'playing' && player !== undefined) scoring.toggleMiss(player);
  },
});

const question = computed(() => {
  if (round.value.phase === 'counting') return countSoFar(beat.value);
  if (problem.value) return problemInWords(problem.value, players.value);
  if (!cell.value)
    return othersHit.value ? marksInWords(pad.value, round.value, players.value) : t('pad.ask.ready');
  return `${dealInWords(pad.value, round.value)} ${questionFor(round.value, cell.value, players.value)}`;
});

const canErase = computed(
  () => cell.value && cell.value.field !== 'trump' && valueIn(round.value, cell.value) !== null,
);
const canCount = computed(() => padAllows(pad.value, { type: 'count', round: round.value.index }));
/** Secrecy is worth a tap only when someone else at the table has a phone. */
const canSeal = computed(() => {
  const { prompt, you } = props.snapshot;
  const hasPhone = (player: number): boolean =>
    player !== you.player && players.value[player]?.kind === 'human';
  return (
    prompt?.choice.kind === 'bid' &&
    pad.value.rules.bidding === 'together' &&
    pad.value.seating.some(hasPhone)
  );
});
const isReady = computed(
  () => !problem.value && padObstacle(pad.value, round.value, othersHit.value) === null,
);
</script>

<template>
  <main ref="root" class="pad-layout has-sheet" tabindex="-1">
    <PadHeader
      :round="round"
      :rounds="pad.plan.length"
      :trump-is-open="pad.rules.trump !== 'fixed'"
      @trump="scoring.select({ field: 'trump' })"
    >
      <BaseButton
        v-if="!showsSheet"
        variant="quiet"
        :icon="NotebookText"
        :label="t('pad.sheet.open')"
        @click="dialog = 'sheet'"
      />
      <BaseButton variant="quiet" :icon="Users" :label="t('pad.players.title')" @click="dialog = 'players'" />
    </PadHeader>

    <div class="pad-layout-rows paper" @mousedown="keepFocusOffButtons">
      <PadRows
        v-bind="{ round, players, cell, typed, beat, marking }"
        :moods="snapshot.moods"
        :order="pad.seating"
        :totals="pad.totals"
        :adjustments="pad.adjustments"
        editable
        @select="scoring.select"
        @made="scoring.made"
        @miss="scoring.toggleMiss"
      />
      <BaseSwitch
        v-if="canMark"
        v-model="preferences.marksMisses"
        class="marking"
        :label="t('pad.marks.switch')"
      />
      <HandCommentary v-if="hasCommentary && !showsSheet" class="story" :snapshot="snapshot" />
    </div>

    <div class="pad-layout-desk" @mousedown="keepFocusOffButtons">
      <UnsavedNote :class="{ last: showsSheet }" :queue="queue" />
      <p
        class="pad-question"
        :class="{
          'is-problem': problem || round.phase === 'changing',
          'is-count': round.phase === 'counting',
        }"
        role="status"
        :aria-live="round.phase === 'counting' ? 'off' : 'polite'"
      >
        {{ question }}
        <span v-if="!showsSheet && !problem && pad.unbalanced.length > 0" class="earlier">
          {{ unbalancedInWords(pad.unbalanced) }}
        </span>
      </p>
      <PadKeys v-bind="{ round, cell, typed, options }" :label="question" @press="scoring.write" />
      <div class="actions">
        <UndoButton v-bind="{ queue, players }" @click="scoring.select(null)" />
        <BaseButton
          v-if="!showsSheet && pad.rules.scoring.secondWarning > 0"
          :icon="Flag"
          :label="t('pad.warn.title')"
          @click="dialog = 'warn'"
        />
        <BaseButton
          v-if="canErase"
          data-replaces-typed
          :icon="Eraser"
          :label="t('pad.erase')"
          @click="scoring.erase"
        />
        <BaseButton v-else-if="canSeal" class="wide" @click="dialog = 'seal'">{{ t('pad.seal') }}</BaseButton>
        <BaseButton
          v-if="round.phase === 'changing'"
          class="wide"
          @click="queue.write({ type: 'overrule', round: round.index })"
        >
          {{ t('pad.overrule') }}
        </BaseButton>
        <BaseButton
          v-else-if="canCount"
          class="wide"
          variant="primary"
          @click="queue.write({ type: 'count', round: round.index })"
        >
          {{ t('pad.count') }}
        </BaseButton>
        <BaseButton
          v-else-if="!canSeal"
          class="wide"
          :variant="isReady ? 'turn' : 'secondary'"
          @click="scoring.score"
        >
          {{ t('pad.score') }}
        </BaseButton>
      </div>
      <p v-if="showsSheet" class="keys soft">{{ t(marking ? 'pad.marks.keys' : 'pad.keys') }}</p>
      <HandCommentary v-if="hasCommentary && showsSheet" :snapshot="snapshot" />
    </div>

    <EditableSheet v-if="showsSheet" class="pad-layout-sheet" v-bind="{ snapshot, pad, queue }" />
    <BaseDialog
      v-if="dialog === 'sheet'"
      :title="t('common.panels.sheet')"
      size="wide"
      @close="dialog = null"
    >
      <EditableSheet v-bind="{ snapshot, pad, queue }" in-dialog />
    </BaseDialog>
    <PlayersDialog
      v-if="dialog === 'players'"
      v-bind="{ players, pad, round, queue }"
      @close="dialog = null"
    />
    <WarnDialog v-if="dialog === 'warn'" v-bind="{ players, pad, queue }" @close="dialog = null" />
    <BaseDialog
      v-if="dialog === 'seal' && canSeal"
      :title="t('pad.seal')"
      size="small"
      @close="dialog = null"
    >
      <div class="felt seal"><OwnBid :snapshot="snapshot" :round="round" @sent="dialog = null" /></div>
    </BaseDialog>
  </main>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.wide {
  flex: 1 1 0;
  min-width: min(100%, 6.5em);
  padding-inline: 0.4em;
}

/* On either side, the note takes its room without moving the keys. */
.last {
  order: 1;
}

.marking,
.story {
  border-top: 1px solid var(--line);
  border-radius: 0;
  font-size: var(--text-s);
}

.marking {
  outline-offset: -3px;
}

.earlier {
  color: var(--bad);
  font-size: var(--text-xs);
}

.keys {
  font-size: var(--text-xs);
  text-align: center;
}

@media (hover: none) {
  .keys {
    display: none;
  }
}

.seal {
  padding: var(--space-3) var(--space-1);
  border-radius: var(--radius-m);
  background: var(--felt);
}
</style>
