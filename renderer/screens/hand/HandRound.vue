<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { RoundView } from '../../../shared/engine';
import { hasHints, type Snapshot } from '../../../shared/protocol';
import BidGrid from '../../components/bids/BidGrid.vue';
import type { Box } from '../../round/card-throw';
import type { Coach } from '../../round/coach';
import { isYourTurn } from '../../round/events';
import { playsItself } from '../../round/forced-moves';
import type { HandSlot } from '../../round/hand-slots';
import { useMotion } from '../../components/motion';
import RoundTable from '../../round/RoundTable.vue';
import { tableView, type TableView } from '../../round/table-view';
import { useBeat } from '../../round/use-beat';
import { useTableEvents } from '../../round/use-table-events';
import { useNudgeStore } from '../../stores/nudge';
import { useOwnBidStore } from '../../stores/own-bid';
import { usePanelsStore } from '../../stores/panels';
import { usePreferencesStore } from '../../stores/preferences';
import { useTableStore } from '../../stores/table';
import { useCommentary } from '../../stores/commentary';
import { HandCommentary } from '../../story/lazy-hand-commentary';
import HandCards from '../../round/HandCards.vue';
import HandHeader from './HandHeader.vue';
import { instruction } from './instruction';
import InstructionBar from './InstructionBar.vue';
import PreviousTrick from '../../round/PreviousTrick.vue';
import RoundOutcome from './RoundOutcome.vue';
import SimpleFacts from './SimpleFacts.vue';
import TakeBackButton from './TakeBackButton.vue';
import { roundFacts } from '../../round/round-facts';
import { steady } from '../../round/steady';
import { useKeyboard } from './use-keyboard';
import { useMoves } from './use-moves';

const props = defineProps<{ snapshot: Snapshot; round: RoundView; coach?: Coach }>();

const { t } = useI18n();
const table = useTableStore();
const hasCommentary = useCommentary();
const panels = usePanelsStore();
const preferences = usePreferencesStore();
const nudge = useNudgeStore();
const ownBid = useOwnBidStore();
const screen = useTemplateRef('screen');
const latest = (): Snapshot => props.snapshot;
const motion = useMotion(() => props.snapshot.table.pace);
const beat = useBeat(latest);
const moves = useMoves(
  latest,
  () => props.round,
  (move) => props.coach?.objection(move) ?? null,
);
const { slots, lifted, sent, hint, note } = moves;
const usesKeys = useKeyboard(screen, latest, moves);
useTableEvents(latest, (events) => events.some(({ type }) => type === 'turn') && callForMove(), 'frame');
watch(
  () => nudge.isForYou,
  (isForYou) => isForYou && callForMove(),
);

const showsPrevious = ref(false);
const isAsked = computed(() => isYourTurn(props.snapshot) && !playsItself(props.snapshot));
/** The cards on the others' foreheads are shown nowhere but here, and a coach points at the table. */
const isSimple = computed(() => preferences.onlyMyCards && !props.round.foreheads && !props.coach);
/** There is nothing to tell before the first bids, so the first hand need not fetch the commentary. */
const hasStory = computed(() => props.round.index > 0 || props.round.phase !== 'bidding');
const view = computed<TableView>((before) => tableView(props.snapshot, props.round, before));
const facts = steady(() => roundFacts(props.snapshot, props.round));
const choice = steady(() => props.snapshot.prompt?.choice ?? null);
const bidOptions = computed(() =>
  choice.value?.kind === 'bid' || choice.value?.kind === 'change-bid' ? choice.value.options : null,
);
const chosenBid = computed(
  () => ownBid.waiting ?? (choice.value?.kind === 'bid' ? props.round.sealedBid : null),
);
const outcome = computed(() => {
  const { seats } = view.value;
  const { score, standing } = seats.find(({ isYou }) => isYou) ?? {};
  if (!score || !standing) return null;
  const isShared = (props.snapshot.game?.places ?? []).filter((place) => place === standing.place).length > 1;
  return { cell: score, place: standing.place, isShared };
});

function callForMove(): void {
  motion.animate(screen.value?.querySelector('.instruction'), [{ transform: 'scale(0.9)' }, {}], 420);
}

function tryCard(move: (slot: HandSlot) => boolean, slot: HandSlot): void {
  if (!move(slot)) motion.shake(screen.value?.querySelector(`[data-slot="${slot}"] .playing-card`));
}

function tableBoxes(): Box[] {
  const parts = screen.value?.querySelectorAll('.round-table, .simple-facts, .instruction') ?? [];
  return [...parts].map((part) => part.getBoundingClientRect());
}

function lowerOnFelt({ target, isPrimary }: PointerEvent): void {
  if (lifted.value && isPrimary && target instanceof Element && !target.closest('button, dialog'))
    moves.lift(null);
}
</script>

<template>
  <main
    ref="screen"
    class="hand-screen"
    :class="{
      'is-your-turn': isAsked,
      'is-simple': isSimple,
      'uses-keys': usesKeys,
      'has-many-cards': round.cards > 11,
    }"
    :data-round="round.index + 1"
    :data-phase="round.phase"
    :data-hold="snapshot.hold"
    :data-prompt="snapshot.prompt?.id"
    :data-turn="isAsked ? choice?.kind : undefined"
    @pointerdown="lowerOnFelt"
  >
    <HandHeader
      :facts="facts"
      :title="coach?.title"
      @open="$event === 'previous' ? (showsPrevious = true) : panels.open($event)"
    >
      <slot name="buttons" />
    </HandHeader>
    <SimpleFacts v-if="isSimple" :snapshot="snapshot" :round="round" />
    <RoundTable v-else kind="hand" :nudges="nudge.isDue" :view="view" :beat="beat" />
    <InstructionBar
      :sentence="coach?.sentence ?? instruction(snapshot, round)"
      :note="note"
      :is-your-turn="isAsked"
      :beat="beat"
      :offers-hint="hasHints(snapshot) && isAsked && choice?.kind !== 'forehead-card'"
      @hint="moves.askForHint"
    >
      <template #before><TakeBackButton v-if="snapshot.takeBack" :offer="snapshot.takeBack" /></template>
      <slot name="beside" />
      <template #remark>
        <HandCommentary
          v-if="hasCommentary && hasStory && !coach && !isSimple && !snapshot.table.paused"
          :snapshot="snapshot"
        />
      </template>
    </InstructionBar>
    <div class="own-side">
      <BidGrid
        v-if="bidOptions"
        tabindex="-1"
        :cards="round.cards"
        :options="bidOptions"
        :label="t('hand.yourBid')"
        :chosen="chosenBid"
        :unsent="ownBid.waiting !== null"
        :suggested="hint?.kind === 'bid' ? hint.bid : null"
        @pick="moves.bid"
        @refused="moves.bid"
      />
      <HandCards
        :slots="slots"
        :dealt="round.cards"
        :trump="round.trump"
        :pace="snapshot.table.pace"
        :table="tableBoxes"
        :fills="isSimple"
        :choice="choice"
        :lifted="lifted"
        :is-sent="sent !== null"
        :hint="hint"
        @press="tryCard(moves.press, $event)"
        @lift="tryCard(moves.grab, $event)"
        @throw="tryCard(moves.play, $event)"
        @lower="moves.lift(null)"
      >
        <RoundOutcome
          v-if="outcome"
          v-bind="outcome"
          :may-skip="snapshot.you.manages && snapshot.hold === 'round'"
          @skip="table.request({ type: 'skip' }, { quiet: true })"
        />
      </HandCards>
    </div>
    <PreviousTrick
      v-if="showsPrevious"
      :snapshot="snapshot"
      :trick="round.finishedTricks.at(-1) ?? null"
      @close="showsPrevious = false"
    />
  </main>
</template>

<style scoped>
.hand-screen {
  --card-focus: 3px;
  --gap: 4px;
  --edge-gap: 6px;
  --bid-gap: 3px;

  display: grid;
  grid-template: auto 1fr auto auto / minmax(0, 1fr);
  gap: var(--gap);
  min-height: var(--window-height);
  padding: max(var(--gap), env(safe-area-inset-top)) max(var(--edge-gap), env(safe-area-inset-right))
    max(var(--edge-gap), env(safe-area-inset-bottom)) max(var(--edge-gap), env(safe-area-inset-left));
  -webkit-user-select: none;
  user-select: none;
}

/* Seen from the corner of an eye, with the phone lying on the table. */
.hand-screen.is-your-turn {
  background: linear-gradient(transparent 45%, rgb(224 169 59 / 26%));
  box-shadow: inset 0 0 0 3px var(--brass);
}

/* The focus follows the game, and under a finger its ring would look like a chosen card. */
@media (pointer: coarse) {
  .hand-screen:not(.uses-keys) {
    --card-focus: 0px;
  }
}

.round-table {
  min-height: 100px;
}

.own-side {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: end;
}

.is-simple {
  display: flex;
  flex-direction: column;
}

.is-simple > .instruction {
  align-self: center;
}

.is-simple .own-side {
  display: flex;
  flex: 1;
  flex-direction: column;
}

.is-simple .hand-cards {
  flex: 1;
}

@media (min-width: 380px) and (min-height: 640px) {
  .hand-screen {
    --gap: 8px;
    --edge-gap: 10px;
    --bid-gap: 6px;
    --bid-size: 54px;
  }
}

@media (min-width: 720px) and (min-height: 501px) {
  .hand-screen {
    --edge-gap: 20px;
    --bid-size: max(48px, min(7vh, 7vw));

    padding-bottom: var(--gap);
  }
}

/* A phone on its side: the table to the left, and the numbers and the hand under the right thumb. */
@media (min-width: 540px) and (max-height: 500px) {
  .hand-screen {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr) minmax(0, 0.9fr);
    column-gap: 8px;
  }

  .hand-screen.is-simple {
    grid-template-columns: minmax(0, 1fr) max(304px, 100% - 22rem);
  }

  .hand-screen.has-many-cards:not(.is-simple) {
    grid-template-columns: minmax(0, 1fr) max(304px, 46%);
  }

  .own-side {
    grid-area: 1 / 2 / 4;
  }
}
</style>
