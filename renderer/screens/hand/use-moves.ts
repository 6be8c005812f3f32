import { ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { RoundView } from '../../../shared/engine';
import { dealKey, paceFactor, type RequestOf, type Snapshot } from '../../../shared/protocol';
import { hintSchema, type Hint } from '../../../shared/protocol/hint';
import { cardName } from '../../components/cards/card-names';
import type { Coach } from '../../round/coach';
import { isYourTurn } from '../../round/events';
import { hasOneCardToPlay, playsItself } from '../../round/forced-moves';
import { cardIn, handSlots, type HandSlot } from '../../round/hand-slots';
import { hintSentence } from '../../round/hint-words';
import { useOwnBidStore } from '../../stores/own-bid';
import { useTableStore } from '../../stores/table';
import { useToastsStore } from '../../stores/toasts';
import { cardRefusal } from './instruction';
import { steady } from '../../round/steady';

/** Time to see the last card before it goes, at normal pace. */
const LAST_CARD_MS = 800;

export interface Moves {
  readonly slots: ComputedRef<readonly HandSlot[]>;
  readonly lifted: Readonly<Ref<HandSlot | null>>;
  /** The card that is on its way to the host. */
  readonly sent: Readonly<Ref<RequestOf<'play'> | null>>;
  readonly hint: Readonly<Ref<Hint | null>>;
  /** The answer to the last tap, which takes the instruction's place. */
  readonly note: Ref<string | null>;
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

/** What the player does between one prompt and the next. */
export function useMoves(
  snapshot: () => Snapshot,
  round: () => RoundView,
  objection: Coach['objection'],
): Moves {
  const { t } = useI18n();
  const table = useTableStore();
  const ownBid = useOwnBidStore();
  const toasts = useToastsStore();

  const slots = steady(() => handSlots(round(), snapshot().you.player ?? 0));
  const lifted = ref<HandSlot | null>(null);
  const sent = shallowRef<RequestOf<'play'> | null>(null);
  const hint = shallowRef<Hint | null>(null);
  const note = ref<string | null>(null);

  const refusalOf = (slot: HandSlot): string | null =>
    (slot === 'back' ? null : objection(slot)) ?? cardRefusal(snapshot(), round(), cardIn(slot));
  const nameOf = (slot: HandSlot): string => (slot === 'back' ? t('hand.yourCard') : cardName(slot));

  // A card that has left the hand comes back unlifted, whether it is taken back or dealt anew.
  watch([slots, () => dealKey(snapshot())], ([held, deal], [, oldDeal]) => {
    if (deal !== oldDeal || !held.some((slot) => slot === lifted.value)) lifted.value = null;
  });
  watch(
    () => snapshot().prompt?.id,
    () => {
      const early = slots.value.find((slot) => slot === lifted.value && !sent.value);
      sent.value = hint.value = note.value = null;
      if (!isYourTurn(snapshot())) lifted.value = early ?? null;
      else lifted.value = early && !refusalOf(early) ? early : null;
      if (lifted.value && isYourTurn(snapshot()) && !hasOneCardToPlay(snapshot()))
        note.value = t('hand.turn.ready', { card: nameOf(lifted.value) });
    },
  );
  // Out of turn, a note names who is waited for, and so goes stale with the next snapshot.
  watch(snapshot, (latest) => {
    if (!isYourTurn(latest)) note.value = null;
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

  async function send(move: RequestOf<'play'>): Promise<void> {
    sent.value = move;
    const { deal } = round();
    const { error } = await table.request(move);
    const now = table.inHand?.game?.round;
    const isStillHeld = now?.deal === deal && now.hand.some((card) => card === move.card);
    if (error === 'stale-prompt' && isStillHeld) toasts.show(t('events.late.card'), 'problem');
    if (sent.value === move) sent.value = null;
  }

  function lift(slot: HandSlot | null): boolean {
    if (sent.value) return true;
    // Before the turn any card may be lifted. The prompt judges it when it comes.
    const isAsked = slot !== null && isYourTurn(snapshot());
    const refusal = isAsked ? refusalOf(slot) : null;
    lifted.value = refusal ? null : slot;
    note.value = isAsked ? (refusal ?? t('hand.turn.confirm', { card: nameOf(slot) })) : null;
    return refusal === null;
  }

  function grab(slot: HandSlot): boolean {
    const isLifted = lift(slot);
    if (isLifted && note.value) note.value = t('hand.turn.drop', { card: nameOf(slot) });
    return isLifted;
  }

  function play(slot: HandSlot): boolean {
    if (sent.value) return true;
    const { prompt } = snapshot();
    note.value = refusalOf(slot);
    if (!prompt || note.value) return false;
    lifted.value = slot;
    void send({ type: 'play', prompt: prompt.id, card: cardIn(slot) ?? undefined });
    return true;
  }

  function press(slot: HandSlot): boolean {
    return lifted.value === slot || hasOneCardToPlay(snapshot()) ? play(slot) : lift(slot);
  }

  function bid(number: number): void {
    const choice = snapshot().prompt?.choice;
    if (choice?.kind !== 'bid' && choice?.kind !== 'change-bid') return;
    const { cards } = round();
    const why = objection(number);
    if (why) note.value = why;
    else if (number > cards) note.value = t('hand.refused.tooHigh', { cards });
    else if (!choice.options.includes(number)) note.value = t('hand.refused.addsUp', { bid: number, cards });
    else void ownBid.place(number);
  }

  async function askForHint(): Promise<void> {
    const prompt = snapshot().prompt?.id;
    if (prompt === undefined) return;
    note.value = t('hand.hint.thinking');
    const { result } = await table.request({ type: 'hint', prompt });
    if (snapshot().prompt?.id !== prompt) return;
    hint.value = hintSchema.safeParse(result).data ?? null;
    note.value = hint.value && hintSentence(hint.value);
  }

  return { slots, lifted, sent, hint, note, lift, grab, play, press, bid, askForHint };
}
