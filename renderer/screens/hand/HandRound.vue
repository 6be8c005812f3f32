<script setup lang="ts">
import { Lightbulb, SkipForward } from '@lucide/vue';
import { refAutoReset } from '@vueuse/core';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { suitOf, type RoundView } from '../../../shared/engine';
import { hasHints, paceFactor, type Snapshot } from '../../../shared/protocol';
import BidGrid from '../../components/bids/BidGrid.vue';
import { lazyWithoutTexts } from '../../components/lazy';
import { useMotion } from '../../components/motion';
import type { Coach } from '../../round/coach';
import { isYourTurn } from '../../round/events';
import { playsItself } from '../../round/forced-moves';
import { roundFacts } from '../../round/round-facts';
import RoundTable from '../../round/RoundTable.vue';
import { ranksOf } from '../../round/standings';
import { steady } from '../../round/steady';
import { tableView, type TableView } from '../../round/table-view';
import { takenBackSentence } from '../../round/taken-back';
import { useBeat } from '../../round/use-beat';
import { useCommentary } from '../../stores/commentary';
import { useNudgeStore } from '../../stores/nudge';
import { usePreferencesStore } from '../../stores/preferences';
import { useTableStore } from '../../stores/table';
import { HandCommentary } from '../../story/lazy-hand-commentary';
import type { Box, Point } from './card-throw';
import type { HandSlot } from './hand-slots';
import HandButtons from './HandButtons.vue';
import HandCards from './HandCards.vue';
import IconButton from './IconButton.vue';
import { instruction, pendingWords, runSentence } from './instruction';
import OwnSeat from './OwnSeat.vue';
import RoundHeading from './RoundHeading.vue';
import TakeBackButton from './TakeBackButton.vue';
import { useEntrance } from './use-entrance';
import { useFit } from './use-fit';
import { useKeyboard } from './use-keyboard';
import { useMoves } from './use-moves';

/** A player's own screen: trump at the top, then the table, and the tray with their seat, their words and their cards. */
const props = defineProps<{ snapshot: Snapshot; round: RoundView; coach?: Coach }>();
defineSlots<{
  /** Takes the place of the header's buttons. */
  buttons?(): unknown;
  /** More buttons for the tray. */
  actions?(): unknown;
  /** Takes the place of the whole tray. */
  cover?(): unknown;
}>();

// The first hand shows without these.
const PreviousTrick = lazyWithoutTexts(() => import('../../round/PreviousTrick.vue'));
const RankedList = lazyWithoutTexts(() => import('../../round/RankedList.vue'));
const SimpleFacts = lazyWithoutTexts(() => import('./SimpleFacts.vue'));

/** The screen is built in these steps, since all of it at once would freeze an old phone for a moment. */
const STEPS = { words: 1, numbers: 2, table: 3, cards: 4 } as const;
/** A take-back is told for longer than it takes to play another card, for those who look up late. */
const TAKEN_BACK_MS = 4500;

const { t } = useI18n();
const table = useTableStore();
const preferences = usePreferencesStore();
const nudge = useNudgeStore();
const hasCommentary = useCommentary();
const screen = useTemplateRef('screen');
const felt = useTemplateRef('felt');
const hand = useTemplateRef('hand');
const said = useTemplateRef('said');

const latest = (): Snapshot => props.snapshot;
const motion = useMotion(() => props.snapshot.table.pace);
const built = useEntrance(STEPS.cards, motion.isStill());
const beat = useBeat(latest);
const { isCramped, pageScrolls } = useFit(useTemplateRef('tray'), said);
const thrownFrom = shallowRef<Point | null>(null);
const moves = useMoves({
  snapshot: latest,
  round: () => props.round,
  objection: (move) => props.coach?.objection(move) ?? null,
  onLeave(slot) {
    const box = hand.value?.boxOf(slot);
    thrownFrom.value = box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
    // To remove an element that has the focus, the browser would work out all styles one more time.
    hand.value?.blur(slot);
  },
});
const { slots, playable, lifted, pending, hint, answer, explanation } = moves;
const usesKeys = useKeyboard(screen, latest, moves, () => hand.value !== null);

const hasPrevious = computed(() => props.round.finishedTricks.length > 0);
const showsPrevious = ref(false);
const view = computed<TableView>((before) => tableView(props.snapshot, props.round, before, pending.value));
const you = computed(() => view.value.seats.find(({ isYou }) => isYou));
const facts = steady(() => roundFacts(props.snapshot, props.round));
const choice = computed(() => props.snapshot.prompt?.choice);
const isAsked = computed(() => isYourTurn(props.snapshot) && !playsItself(props.snapshot) && !pending.value);
/** The cards on the others' foreheads are shown nowhere but here, and a coach points at the table. */
const isSimple = computed(() => preferences.onlyMyCards && !props.round.foreheads && !props.coach);
const bidOptions = computed(() =>
  choice.value?.kind === 'bid' || choice.value?.kind === 'change-bid' ? choice.value.options : null,
);
const led = computed(() => {
  const card = view.value.seats.find(({ laid }) => laid?.isLed)?.laid?.card;
  return card ? suitOf(card) : null;
});
const dealerAt = computed(() => {
  const { seating, dealer } = props.round;
  return (seating.indexOf(dealer) - seating.indexOf(props.snapshot.you.player ?? dealer)) / seating.length;
});
const ranks = steady(() => (view.value.scene === 'score' ? ranksOf(props.snapshot) : null));

const words = computed(() =>
  pending.value
    ? pendingWords(props.snapshot, pending.value)
    : instruction(props.snapshot, props.round, you.value?.score),
);
const note = computed(
  () => explanation.value ?? props.coach?.sentence ?? (you.value?.score && runSentence(you.value.score)),
);
/** There is nothing to tell before the first bids, so the first hand need not fetch the commentary. */
const tellsStory = computed(
  () =>
    hasCommentary.value &&
    !props.coach &&
    !isSimple.value &&
    (props.round.index > 0 || props.round.phase !== 'bidding'),
);

const takenBack = refAutoReset<string | null>(null, TAKEN_BACK_MS);
watch(
  () => props.snapshot.takenBack,
  (event) => event && (takenBack.value = takenBackSentence(props.snapshot, event)),
);
watch(
  () => nudge.isForYou,
  (isForYou) => isForYou && motion.pop(said.value),
);

const tableBox = (): Box | undefined => felt.value?.getBoundingClientRect();

function tryCard(move: (slot: HandSlot) => boolean, slot: HandSlot): void {
  if (!move(slot)) hand.value?.shake(slot);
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
      'is-simple': isSimple && !$slots.cover,
      'is-bidding': bidOptions && !round.foreheads,
      'is-cramped': isCramped,
      'is-coached': coach,
      'uses-keys': usesKeys,
      'page-scrolls': pageScrolls,
      'has-few-cards': round.cards <= 6 && !ranks,
      'has-forehead-card': round.foreheads && !ranks,
      'is-crowded': round.seating.length > 6,
      'has-many-cards': round.cards > 11,
    }"
    :data-round="round.index + 1"
    :data-phase="round.phase"
    :data-hold="snapshot.hold"
    :data-prompt="snapshot.prompt?.id"
    :data-turn="isAsked && built === STEPS.cards ? choice?.kind : undefined"
    :data-dealing="built < STEPS.cards || undefined"
    @pointerdown="lowerOnFelt"
  >
    <div class="hand-header" :class="{ 'has-previous': hasPrevious }">
      <RoundHeading :facts="facts" :is-playing="view.scene === 'play'" :title="coach?.title" />
      <slot name="buttons">
        <HandButtons :has-previous="hasPrevious" @previous="showsPrevious = true" />
      </slot>
    </div>
    <div ref="felt" class="hand-table">
      <SimpleFacts
        v-if="isSimple && !$slots.cover"
        :trump="round.trump"
        :led="led"
        :taken="you?.taken ?? 0"
        :bid="you?.bid?.bid ?? round.sealedBid"
      />
      <RoundTable
        v-else-if="built >= STEPS.table"
        kind="hand"
        :view="view"
        :beat="beat"
        :nudges="nudge.isDue"
        :thrown-from="thrownFrom"
      />
    </div>

    <div ref="tray" class="tray-cloth" :class="{ 'is-your-turn': isAsked }" />
    <div v-if="$slots.cover" class="tray-cover"><slot name="cover" /></div>
    <div
      v-else
      class="tray"
      :class="{ 'is-your-turn': isAsked, 'has-note': note || takenBack, 'has-answer': answer }"
    >
      <div class="tray-note">
        <p role="status">{{ note }}</p>
        <p v-if="takenBack && !note" class="take-back-notice" aria-hidden="true">{{ takenBack }}</p>
      </div>
      <OwnSeat v-if="you && built >= STEPS.words" :seat="you" :style="{ '--pace': paceFactor(view.pace) }" />
      <div ref="said" class="instruction" tabindex="-1">
        <p v-if="!answer">
          <!-- The first hand does not wait for the headings' font. -->
          <b v-if="words.headline" :class="{ warm: !bidOptions }">{{ words.headline }}</b> {{ words.detail }}
        </p>
        <p role="status">
          <b v-if="answer?.headline">{{ answer.headline }}</b> {{ answer?.detail }}
        </p>
      </div>
      <div
        v-if="tellsStory"
        v-show="!isAsked && !answer && !note && !takenBack && !snapshot.table.paused"
        class="tray-remark"
        data-overlaps
      >
        <HandCommentary :snapshot="snapshot" />
      </div>
      <div class="tray-actions">
        <IconButton
          v-if="isAsked && hasHints(snapshot) && choice?.kind !== 'forehead-card'"
          :icon="Lightbulb"
          :caption="t('hand.hint.ask')"
          @click="moves.askForHint"
        />
        <TakeBackButton v-if="snapshot.takeBack" :offer="snapshot.takeBack" />
        <IconButton
          v-if="snapshot.hold === 'round' && snapshot.you.manages"
          :icon="SkipForward"
          :caption="t('hand.outcome.skip')"
          @click="table.request({ type: 'skip' }, { quiet: true })"
        />
        <slot name="actions" />
      </div>
      <BidGrid
        v-if="bidOptions && built >= STEPS.numbers"
        tabindex="-1"
        :cards="round.cards"
        :options="bidOptions"
        :label="t('hand.yourBid')"
        :chosen="pending?.bid ?? (choice?.kind === 'bid' ? round.sealedBid : null)"
        :unsent="pending !== null"
        :suggested="hint?.kind === 'bid' ? hint.bid : null"
        @pick="moves.bid"
        @refused="moves.bid"
      />
      <HandCards
        v-if="built >= STEPS.cards"
        ref="hand"
        :slots="slots"
        :playable="playable"
        :lifted="lifted"
        :trump="round.trump"
        :hint="hint"
        :pace="view.pace"
        :dealer-at="view.scene === 'bidding' ? dealerAt : null"
        :table="tableBox"
        :fill="isSimple"
        @press="tryCard(moves.press, $event)"
        @grab="tryCard(moves.grab, $event)"
        @throw="tryCard(moves.play, $event)"
        @lower="moves.lift(null)"
      />
      <RankedList v-if="ranks" :ranks="ranks" :players="snapshot.players" :pace="view.pace" />
    </div>
    <PreviousTrick
      v-if="showsPrevious"
      :snapshot="snapshot"
      :trick="round.finishedTricks.at(-1) ?? null"
      @close="showsPrevious = false"
    />
  </main>
</template>

<style src="./hand-screen.css"></style>
