import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { at, legalBids, type PadRoundView, type PadView } from '../../../shared/engine';
import { nextCell, slipIn, writing, wrongSum, type Cell, type Slip } from './cells';
import type { PadQueue } from './pad-queue';

/** What the scorer's taps and keys do to the open round. */
export interface RoundScoring {
  readonly cell: ComputedRef<Cell | null>;
  readonly slip: ComputedRef<Slip | null>;
  /** The bids that the hook allows in the cell. */
  readonly options: ComputedRef<readonly number[] | undefined>;
  readonly select: (cell: Cell | null) => void;
  readonly write: (value: number) => void;
  readonly erase: () => void;
  readonly made: (player: number) => void;
  readonly score: () => void;
  readonly confirm: () => void;
  readonly undo: () => void;
  readonly tooLarge: (most: number) => void;
}

export function useScoring(
  pad: () => PadView,
  round: () => PadRoundView,
  send: PadQueue['write'],
): RoundScoring {
  const picked = shallowRef<Cell | null>(null);
  const named = shallowRef<Slip | null>(null);
  const cell = computed(() => picked.value ?? nextCell(pad(), round()));

  function select(next: Cell | null): void {
    picked.value = next;
    named.value = null;
  }

  function enter(target: Cell | null, value: number | null): void {
    if (target) void send(writing(round().index, target, value));
    select(null);
  }

  function made(player: number): void {
    enter({ field: 'tricks', player }, at(round().bids, player));
  }

  function score(): void {
    const { index, proposed } = round();
    select(null);
    named.value = slipIn(pad(), round());
    if (named.value) return;
    if (proposed) enter({ field: 'tricks', player: proposed.player }, proposed.tricks);
    void send({ type: 'score', round: index });
  }

  /** Enter on blank tricks is "made it". Otherwise it moves on, to the score or to what stands in its way. */
  function confirm(): void {
    const { tricks, bids, proposed } = round();
    const here = cell.value;
    const isBlank = here?.field === 'tricks' && tricks[here.player] === null;
    if (isBlank && !proposed && bids[here.player] !== null) made(here.player);
    else if (picked.value && !isBlank) select(null);
    else score();
  }

  const options = computed(() => {
    const { rules, seating } = pad();
    const { cards, dealer, bids, phase } = round();
    const here = cell.value;
    const isHookOpen = phase === 'changing' || (phase === 'bidding' && rules.bidding === 'in-turn');
    if (here?.field !== 'bid' || !isHookOpen) return undefined;
    const auction = {
      cards,
      dealer: seating.indexOf(dealer),
      bids: seating.map((player) => at(bids, player)),
    };
    return legalBids(rules, auction, seating.indexOf(here.player));
  });

  watch(
    () => [round().index, round().phase, pad().seating].join(),
    () => select(null),
    { flush: 'sync' },
  );

  return {
    cell,
    slip: computed(() => named.value ?? wrongSum(round(), pad().seating)),
    options,
    select,
    write: (value) => enter(cell.value, value),
    erase: () => cell.value?.field !== 'trump' && enter(cell.value, null),
    made,
    score,
    confirm,
    undo() {
      select(null);
      void send({ type: 'undo' });
    },
    tooLarge: (most) => (named.value = { kind: 'range', most }),
  };
}
