import { ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { RoundView } from '../../../shared/engine';
import type { RequestOf, Snapshot } from '../../../shared/protocol';
import { hintSchema, type Hint } from '../../../shared/protocol/hint';
import { capitalised, cardName } from '../../components/cards/card-names';
import { isYourTurn } from '../../round/events';
import { afterNextFrame } from '../../components/base/next-frame';
import { handSlots, type HandSlot } from '../../round/hand-slots';
import { useOwnBidStore } from '../../stores/own-bid';
import { useTableStore } from '../../stores/table';
import { useToastsStore } from '../../stores/toasts';
import { cardRefusal } from './instruction';
import { steady } from '../../round/steady';

export interface Moves {
  readonly slots: ComputedRef<readonly HandSlot[]>;
  /** The index of the lifted card. */
  readonly lifted: Readonly<Ref<number | null>>;
  /** The card that is on its way to the host. */
  readonly sent: Readonly<Ref<RequestOf<'play'> | null>>;
  readonly hint: Readonly<Ref<Hint | null>>;
  /** The answer to the last tap, which takes the instruction's place. */
  readonly note: Ref<string | null>;
  /** Lifts a card or says why not, and tells which. Null lowers the lifted card. */
  readonly lift: (index: number | null) => boolean;
  /** Lifts a card, or plays it if it is lifted. False if the card was refused. */
  readonly press: (index: number) => boolean;
  readonly bid: (bid: number) => void;
  readonly askForHint: () => Promise<void>;
}

/** What the player does between one prompt and the next. */
export function useMoves(snapshot: () => Snapshot, round: () => RoundView): Moves {
  const { t } = useI18n();
  const table = useTableStore();
  const ownBid = useOwnBidStore();
  const toasts = useToastsStore();

  const slots = steady(() => handSlots(round(), snapshot().you.player ?? 0));
  const lifted = ref<number | null>(null);
  const sent = shallowRef<RequestOf<'play'> | null>(null);
  const hint = shallowRef<Hint | null>(null);
  const note = ref<string | null>(null);

  watch(
    () => snapshot().prompt?.id,
    () => (lifted.value = sent.value = hint.value = note.value = null),
  );
  // Out of turn, a note names who is waited for, and so goes stale with the next snapshot.
  watch(snapshot, (latest) => {
    if (!isYourTurn(latest)) note.value = null;
  });

  async function send(move: RequestOf<'play'>): Promise<void> {
    sent.value = move;
    const { deal } = round();
    await afterNextFrame();
    const { error } = await table.request(move);
    const now = table.snapshot?.game?.round;
    const isStillHeld = now?.deal === deal && now.hand.some((card) => card === move.card);
    if (error === 'stale-prompt' && isStillHeld) toasts.show(t('events.late.card'), 'problem');
    if (sent.value === move) sent.value = null;
  }

  function lift(index: number | null): boolean {
    if (sent.value) return true;
    const slot = slots.value[index ?? -1];
    const refusal = slot ? cardRefusal(snapshot(), round(), slot.card) : null;
    lifted.value = refusal ? null : index;
    const card = slot?.card ? cardName(slot.card) : t('hand.yourCard');
    note.value = slot ? (refusal ?? t('hand.turn.confirm', { card })) : null;
    return refusal === null;
  }

  function press(index: number): boolean {
    const { prompt } = snapshot();
    if (!prompt || lifted.value !== index || sent.value) return lift(index);
    void send({ type: 'play', prompt: prompt.id, card: slots.value[index]?.card ?? undefined });
    return true;
  }

  function bid(number: number): void {
    const choice = snapshot().prompt?.choice;
    if (choice?.kind !== 'bid' && choice?.kind !== 'change-bid') return;
    const { cards } = round();
    if (number > cards) note.value = t('hand.refused.tooHigh', { cards });
    else if (!choice.options.includes(number)) note.value = t('hand.refused.addsUp', { bid: number, cards });
    else void ownBid.place(number);
  }

  function hintSentence(given: Hint): string {
    if (given.kind === 'card') {
      return t(`hand.hint.reasons.${given.reason}`, { card: capitalised(cardName(given.card)) });
    }
    const chance = given.chances.find((option) => option.bid === given.bid)?.chance ?? 0;
    return t('hand.hint.bid', { bid: given.bid, percent: Math.round(100 * chance) });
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

  return { slots, lifted, sent, hint, note, lift, press, bid, askForHint };
}
