import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { RoundView } from '../../../shared/engine';
import { dealKey, paceFactor, type Snapshot } from '../../../shared/protocol';
import { hintSchema, type Hint } from '../../../shared/protocol/hint';
import { useLasting } from '../../components/base/timing';
import { capitalised, cardName } from '../../components/cards/card-names';
import type { Coach } from '../../round/coach';
import { isYourTurn } from '../../round/events';
import { hasOneCardToPlay, LAST_CARD_MS, playsItself } from '../../round/forced-moves';
import { hintSentence } from '../../round/hint-words';
import { steady } from '../../round/steady';
import type { OwnMove } from '../../round/table-view';
import { useOwnBidStore } from '../../stores/own-bid';
import { useTableStore } from '../../stores/table';
import { useToastsStore } from '../../stores/toasts';
import { cardIn, handSlots, type HandSlot } from './hand-slots';
import { cardRefusal, instruction, type Words } from './instruction';

/** A host that can be reached has answered by then. */
const UNSENT_MS = 600;

export interface Moves {
  /** The cards in the hand. One that is on its way to the host has already left it. */
  readonly slots: ComputedRef<readonly HandSlot[]>;
  /** Null while no card is asked for. */
  readonly playable: ComputedRef<readonly HandSlot[] | null>;
  readonly lifted: Readonly<Ref<HandSlot | null>>;
  /** The card or the bid that the host has yet to answer. */
  readonly pending: ComputedRef<OwnMove | null>;
  readonly hint: Readonly<Ref<Hint | null>>;
  /** The short answer to the last tap, which takes the instruction's place. */
  readonly answer: Ref<Words | null>;
  /** A whole sentence: the hint, or why the coach holds a move back. */
  readonly explanation: ComputedRef<string | null>;
  /** Lifts a card or says why not, and tells which. Null lowers the lifted card. */
  readonly lift: (slot: HandSlot | null) => boolean;
  /** Lifts a card that is being dragged. */
  readonly grab: (slot: HandSlot) => boolean;
  /** Plays a card or says why not, and tells which. */
  readonly play: (slot: HandSlot) => boolean;
  /** A tap plays a card that is lifted or is the only choice, and lifts any other. */
  readonly press: (slot: HandSlot) => boolean;
  readonly bid: (bid: number) => void;
  readonly askForHint: () => Promise<void>;
}

interface Sources {
  readonly snapshot: () => Snapshot;
  readonly round: () => RoundView;
  readonly objection: Coach['objection'];
  /** Told of a card as it is played, while the page still has it in the hand. */
  readonly onLeave: (slot: HandSlot) => void;
}

/** What the player does between one prompt and the next. */
export function useMoves({ snapshot, round, objection, onLeave }: Sources): Moves {
  const { t } = useI18n();
  const table = useTableStore();
  const ownBid = useOwnBidStore();
  const toasts = useToastsStore();

  const lifted = ref<HandSlot | null>(null);
  const sent = shallowRef<{ readonly slot: HandSlot; readonly prompt: string } | null>(null);
  const hint = shallowRef<Hint | null>(null);
  const answer = shallowRef<Words | null>(null);
  const objected = ref<string | null>(null);

  const held = steady(() => handSlots(round(), snapshot().you.player ?? 0));
  const leaving = computed(() =>
    sent.value && sent.value.prompt === snapshot().prompt?.id ? sent.value.slot : null,
  );
  const slots = steady(() => held.value.filter((slot) => slot !== leaving.value));
  const playable = steady(() => {
    const choice = leaving.value ? null : snapshot().prompt?.choice;
    return choice?.kind === 'card' ? choice.options : choice?.kind === 'forehead-card' ? slots.value : null;
  });
  const isUnsent = useLasting(() => leaving.value ?? ownBid.waiting?.toString() ?? null, UNSENT_MS);
  const pending = computed(() =>
    leaving.value || ownBid.waiting !== null
      ? { card: leaving.value && cardIn(leaving.value), bid: ownBid.waiting, unsent: isUnsent.value }
      : null,
  );
  const explanation = computed(() => objected.value ?? (hint.value && hintSentence(hint.value)));

  const objectionTo = (slot: HandSlot): string | null => (slot === 'back' ? null : objection(slot));
  const refusalOf = (slot: HandSlot): Words | null => cardRefusal(snapshot(), round(), cardIn(slot));
  const aboutCard = (slot: HandSlot, detail: string): Words => ({
    headline: capitalised(slot === 'back' ? t('hand.yourCard') : cardName(slot)),
    detail,
  });

  /** Says why the card may not be played, if there is a reason. */
  function isAllowed(slot: HandSlot): boolean {
    objected.value = objectionTo(slot);
    answer.value = objected.value ? null : refusalOf(slot);
    return !objected.value && !answer.value;
  }

  // A card that has left the hand comes back unlifted, whether it is taken back or dealt anew.
  watch([slots, () => dealKey(snapshot())], ([now, deal], [, oldDeal]) => {
    if (deal !== oldDeal || !now.some((slot) => slot === lifted.value)) lifted.value = null;
  });
  watch(
    () => snapshot().prompt?.id,
    () => {
      sent.value = hint.value = answer.value = objected.value = null;
      const early = slots.value.find((slot) => slot === lifted.value);
      if (!early || !isYourTurn(snapshot())) return;
      if (objectionTo(early) ?? refusalOf(early)) lifted.value = null;
      else if (!hasOneCardToPlay(snapshot()))
        answer.value = {
          headline: instruction(snapshot(), round()).headline,
          detail: t('hand.turn.confirm'),
        };
    },
  );
  // Out of turn, an answer names who is waited for, and so goes stale with the next snapshot.
  watch(snapshot, (latest) => {
    if (!isYourTurn(latest)) answer.value = null;
  });

  // After a lost connection it is tried again. After a refusal it waits for a tap.
  watch(
    () => table.canMove && playsItself(snapshot()) && snapshot().prompt?.id,
    (prompt, _, onCleanup) => {
      const [last] = slots.value;
      if (!prompt || !last) return;
      const timer = setTimeout(play, LAST_CARD_MS * paceFactor(snapshot().table.pace), last);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );

  /** The card stays out of the hand until the host closes the prompt, or refuses it. The store tells the reason. */
  async function send(slot: HandSlot, prompt: string): Promise<void> {
    const move = { slot, prompt };
    const { deal } = round();
    const reply = table.request({ type: 'play', prompt, card: cardIn(slot) ?? undefined });
    onLeave(slot);
    sent.value = move;
    const { error } = await reply;
    const now = table.inHand?.game?.round;
    const isStillHeld = now?.deal === deal && now.hand.some((card) => card === slot);
    if (error === 'stale-prompt' && isStillHeld) toasts.show(t('events.late.card'), 'problem');
    if (error && sent.value === move) sent.value = null;
  }

  function lift(slot: HandSlot | null): boolean {
    answer.value = null;
    // Before the turn any card may be lifted. The prompt judges it when it comes.
    const isAsked = slot !== null && !leaving.value && isYourTurn(snapshot());
    const mayLift = !isAsked || isAllowed(slot);
    lifted.value = mayLift ? slot : null;
    if (isAsked && mayLift) answer.value = aboutCard(slot, t('hand.turn.confirm'));
    return mayLift;
  }

  function grab(slot: HandSlot): boolean {
    const isLifted = lift(slot);
    if (isLifted && answer.value) answer.value = aboutCard(slot, t('hand.turn.drop'));
    return isLifted;
  }

  function play(slot: HandSlot): boolean {
    if (leaving.value) return true;
    const { prompt } = snapshot();
    if (!isAllowed(slot) || !prompt) return false;
    void send(slot, prompt.id);
    return true;
  }

  function press(slot: HandSlot): boolean {
    return lifted.value === slot || hasOneCardToPlay(snapshot()) ? play(slot) : lift(slot);
  }

  function bid(number: number): void {
    const choice = snapshot().prompt?.choice;
    if (choice?.kind !== 'bid' && choice?.kind !== 'change-bid') return;
    const { cards } = round();
    objected.value = objection(number);
    answer.value = null;
    if (objected.value) return;
    if (choice.options.includes(number)) return void ownBid.place(number);
    answer.value = {
      headline: t('hand.refused.bid', { bid: number }),
      detail: t(number > cards ? 'hand.refused.tooHigh' : 'hand.turn.mayNotAddUp', { cards }),
    };
  }

  async function askForHint(): Promise<void> {
    const prompt = snapshot().prompt?.id;
    if (prompt === undefined) return;
    const thinking = { detail: t('hand.hint.thinking') };
    answer.value = thinking;
    const { result } = await table.request({ type: 'hint', prompt });
    if (snapshot().prompt?.id !== prompt) return;
    hint.value = hintSchema.safeParse(result).data ?? null;
    if (answer.value === thinking) answer.value = null;
  }

  return {
    slots,
    playable,
    lifted,
    pending,
    hint,
    answer,
    explanation,
    lift,
    grab,
    play,
    press,
    bid,
    askForHint,
  };
}
