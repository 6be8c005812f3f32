import { ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { RoundView } from '../../../shared/engine';
import type { RequestOf, Snapshot } from '../../../shared/protocol';
import { hintSchema, type Hint } from '../../../shared/protocol/hint';
import { capitalised, useCardNames, useTranslate } from '../../components/cards/card-names';
import { isYourTurn } from '../../presentation/events';
import { useTableStore } from '../../stores/table';
import { cardRefusal } from './instruction';
import { handSlots, type HandSlot } from './seats';
import { steady } from './steady';

export interface Moves {
  readonly slots: ComputedRef<readonly HandSlot[]>;
  /** The index of the lifted card. */
  readonly lifted: Readonly<Ref<number | null>>;
  /** The move that is on its way to the host. */
  readonly sent: Readonly<Ref<RequestOf<'bid' | 'play'> | null>>;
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

/** A page that is hidden just then draws no frame. */
const FRAME_AT_LATEST_MS = 100;

/** The host's answer redraws the table, and on a slow phone would hold back the frame that shows the tap. */
function afterNextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_AT_LATEST_MS);
  });
}

/** What the player does between one prompt and the next. */
export function useMoves(snapshot: () => Snapshot, round: () => RoundView): Moves {
  const t = useTranslate();
  const { cardName } = useCardNames();
  const table = useTableStore();

  const slots = steady(() => handSlots(round(), snapshot().you.player ?? 0));
  const lifted = ref<number | null>(null);
  const sent = shallowRef<RequestOf<'bid' | 'play'> | null>(null);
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

  async function send(move: RequestOf<'bid' | 'play'>): Promise<void> {
    sent.value = move;
    await afterNextFrame();
    await table.request(move);
    if (sent.value === move) sent.value = null;
  }

  function lift(index: number | null): boolean {
    if (sent.value) return true;
    const slot = slots.value[index ?? -1];
    const refusal = slot ? cardRefusal(snapshot(), round(), slot.card, t) : null;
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

  /** A change of mind made before the host has answered waits for the prompt that the answer brings. */
  let nextBid: number | null = null;

  async function placeBid(number: number): Promise<void> {
    const { prompt } = table.snapshot ?? snapshot();
    if (!prompt || (prompt.choice.kind !== 'bid' && prompt.choice.kind !== 'change-bid')) return;
    await send({ type: 'bid', prompt: prompt.id, bid: number });
    const next = nextBid;
    nextBid = null;
    const isSealed = typeof table.snapshot?.game?.round?.sealedBid === 'number';
    if (next !== null && next !== number && isSealed && table.snapshot?.prompt?.choice.kind === 'bid') {
      await placeBid(next);
    }
  }

  function bid(number: number): void {
    const choice = snapshot().prompt?.choice;
    if (choice?.kind !== 'bid' && choice?.kind !== 'change-bid') return;
    const { cards } = round();
    if (number > cards) note.value = t('hand.refused.tooHigh', { cards });
    else if (!choice.options.includes(number)) note.value = t('hand.refused.addsUp', { bid: number, cards });
    else if (sent.value) nextBid = number;
    else void placeBid(number);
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
