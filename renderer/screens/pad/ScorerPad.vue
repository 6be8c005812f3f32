<script setup lang="ts">
import { ArrowDown, ArrowUp, Eraser, Flag, NotebookText, Users } from '@lucide/vue';
import { useMediaQuery } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  canMarkMisses,
  padAllows,
  padObstacle,
  sum,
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
import { hasResult, valueIn } from './cells';
import EditableSheet from './EditableSheet.vue';
import LargeBids from './LargeBids.vue';
import OwnBid from './OwnBid.vue';
import './pad-layout.css';
import type { PadQueue } from './pad-queue';
import { dealInWords, marksInWords, nameOf, problemInWords, questionFor } from './pad-words';
import PadHeader from './PadHeader.vue';
import PadKeys from './PadKeys.vue';
import PadRows from './PadRows.vue';
import PlayersDialog from './PlayersDialog.vue';
import RoundDialog from './RoundDialog.vue';
import UndoButton from './UndoButton.vue';
import UnsavedNote from './UnsavedNote.vue';
import { useHostSilent } from './use-host-silent';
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
const dialog = ref<'sheet' | 'players' | 'seal' | 'warn' | 'round' | null>(null);

// The props lag a tick behind the queue, and one key can write in two cells.
const pad = computed(() => props.queue.view.value ?? props.view);
const round = computed(() => pad.value.round ?? props.open);
const players = computed(() => props.snapshot.players);
const canMark = computed(() => canMarkMisses(pad.value.rules));
const marking = computed(() => canMark.value && preferences.marksMisses);

const isHostSilent = useHostSilent(props.queue);

const scoring = useScoring({
  pad: () => pad.value,
  round: () => round.value,
  send: props.queue.write,
  ownPlayer: () => props.snapshot.you.player,
  isMarking: () => marking.value,
  isHostSilent: () => isHostSilent.value,
});
const { stage, showsBids, cell, problem, options, othersHit, moves, canScoreAnyway } = scoring;
const hasTricks = computed(() => stage.value === 'result' || hasResult(round.value));
const isCounting = computed(() => round.value.phase === 'counting' && !cell.value);
const typed = useTyping({
  ...scoring,
  root: () => root.value,
  round: () => round.value,
  players: () => pad.value.seating,
  cell: () => cell.value,
  hasTricks: () => hasTricks.value,
  pickRow(row) {
    const player = pad.value.seating[row];
    if (marking.value && stage.value === 'result' && player !== undefined) scoring.toggleMiss(player);
  },
});

const question = computed(() => {
  const [view, open] = [pad.value, round.value];
  if (isCounting.value) return countSoFar(beat.value);
  if (problem.value) return problemInWords(problem.value, players.value);
  if (cell.value) return `${dealInWords(view, open)} ${questionFor(view, open, cell.value, players.value)}`;
  if (stage.value === 'play')
    return t('pad.follow.playing', { name: nameOf(players.value, open.leader ?? 0) });
  return othersHit.value ? marksInWords(view, open, players.value) : t('pad.ask.ready');
});

const canErase = computed(
  () =>
    !showsBids.value &&
    cell.value &&
    cell.value.field !== 'trump' &&
    valueIn(round.value, cell.value) !== null,
);
const canCount = computed(
  () => !isHostSilent.value && padAllows(pad.value, { type: 'count', round: round.value.index }),
);
/** Secrecy is worth a tap only when someone else at the table has a phone. */
const canSeal = computed(() => {
  const { prompt, you } = props.snapshot;
  const hasPhone = (player: number): boolean =>
    player !== you.player && players.value[player]?.kind === 'human';
  // The prompt is the host's last word, and the pad may have gone on without it.
  const isOpen = stage.value === 'bids' && props.snapshot.pad?.round?.index === round.value.index;
  return (
    isOpen &&
    !isHostSilent.value &&
    prompt?.choice.kind === 'bid' &&
    round.value.bids[you.player ?? -1] === null &&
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
      editable
      @edit="dialog = 'round'"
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

    <div v-if="showsBids" class="pad-layout-bids" @mousedown="keepFocusOffButtons">
      <LargeBids
        v-bind="{ round, players }"
        :order="pad.seating"
        :moods="snapshot.moods"
        @select="scoring.select({ field: 'bid', player: $event })"
      />
      <!-- The keys for a forced change are not where the others were, so that a tap too many misses them. -->
      <PadKeys
        v-if="cell"
        v-bind="{ round, cell, typed, options }"
        repeats="change"
        :label="question"
        @press="scoring.write"
      />
      <HandCommentary v-else-if="hasCommentary && !showsSheet" :snapshot="snapshot" />
    </div>
    <div v-else class="pad-layout-rows paper" @mousedown="keepFocusOffButtons">
      <PadRows
        v-bind="{ round, players, cell, typed, beat, marking }"
        :moods="snapshot.moods"
        :order="pad.seating"
        :totals="pad.totals"
        :adjustments="pad.adjustments"
        :only-bids="!hasTricks"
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
          'is-count': isCounting,
        }"
        role="status"
        :aria-live="isCounting ? 'off' : 'polite'"
      >
        {{ question }}
        <span v-if="!showsSheet && !problem && pad.unbalanced.length > 0" class="earlier">
          {{ unbalancedInWords(pad.unbalanced) }}
        </span>
      </p>
      <div v-if="canScoreAnyway" class="actions offers">
        <BaseButton class="wide" @click="dialog = 'round'">{{ t('pad.plan.misdeal') }}</BaseButton>
        <BaseButton class="wide" @click="scoring.score({ anyway: true })">{{ t('pad.anyway') }}</BaseButton>
      </div>
      <div v-else-if="moves.length > 0 && typed === null" class="actions offers">
        <BaseButton
          v-for="move in moves"
          :key="move"
          class="wide"
          :icon="move === 'up' ? ArrowUp : ArrowDown"
          @click="scoring.move(move)"
        >
          {{ t(`pad.move.${move}`) }}
        </BaseButton>
      </div>
      <PadKeys
        v-if="cell || stage !== 'result' || !marking"
        v-bind="{ round, typed, options }"
        :cell="showsBids ? null : cell"
        :label="question"
        @press="scoring.write"
      >
        <p v-if="showsBids" class="bid-sum">
          <b>{{ t('round.sum.on', { sum: sum(round.bids), cards: round.cards }) }}</b>
          <span class="soft">{{ t('pad.tapToChange') }}</span>
        </p>
      </PadKeys>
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
        <BaseButton v-if="stage === 'play' && !showsBids" class="wide" @click="scoring.select(null)">
          {{ t('common.done') }}
        </BaseButton>
        <BaseButton
          v-else-if="round.phase === 'changing'"
          class="wide"
          @click="queue.write({ type: 'overrule', round: round.index })"
        >
          {{ t('pad.overrule') }}
        </BaseButton>
        <BaseButton v-else-if="stage === 'play'" class="wide" variant="turn" @click="scoring.goOn">
          {{ t('pad.goOn') }}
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
          @click="scoring.score()"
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
    <RoundDialog
      v-if="dialog === 'round'"
      :first="round.index"
      v-bind="{ pad, queue }"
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

.offers .wide {
  font-size: var(--text-s);
}

.bid-sum {
  display: grid;
  font-size: var(--text-xs);
  line-height: 1.15;
  text-align: center;
}

.bid-sum b {
  font-size: 1.75rem;
  font-weight: 800;
}

/* On either side, the note takes its space without moving the keys. */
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
