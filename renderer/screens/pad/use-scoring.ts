import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import {
  at,
  padBidOptions,
  padObstacle,
  wrongSum,
  type PadRoundView,
  type PadView,
} from '../../../shared/engine';
import { hasMissed, nextCell, writing, type Cell, type Problem } from './cells';
import type { PadQueue } from './pad-queue';

/** What the scorer's taps and keys do to the open round. */
export interface RoundScoring {
  readonly cell: ComputedRef<Cell | null>;
  readonly problem: ComputedRef<Problem | null>;
  /** The bids that the hook allows in the cell. */
  readonly options: ComputedRef<readonly number[] | undefined>;
  /** The round will be scored from its marks: whoever has neither a mark nor tricks took their bid. */
  readonly othersHit: ComputedRef<boolean>;
  readonly select: (cell: Cell | null) => void;
  readonly write: (value: number) => void;
  readonly erase: () => void;
  readonly made: (player: number) => void;
  readonly toggleMiss: (player: number) => void;
  readonly score: () => void;
  readonly confirm: () => void;
  readonly tooLarge: (most: number) => void;
}

export function useScoring(
  pad: () => PadView,
  round: () => PadRoundView,
  send: PadQueue['write'],
  isMarking: () => boolean,
): RoundScoring {
  const picked = shallowRef<Cell | null>(null);
  const named = shallowRef<Problem | null>(null);
  // Once all the tricks but one player's are entered, they say more than marks do.
  const othersHit = computed(
    () => isMarking() && !round().proposed && pad().seating.some((player) => round().tricks[player] === null),
  );
  const cell = computed(() => picked.value ?? nextCell(pad(), round(), othersHit.value));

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

  function toggleMiss(player: number): void {
    void send({ type: 'miss', round: round().index, player, missed: !hasMissed(round(), player) });
    select(null);
  }

  function score(): void {
    const { index, proposed } = round();
    select(null);
    const obstacle = padObstacle(pad(), round(), othersHit.value);
    // Too many tricks are worth telling before a blank is.
    const excess = obstacle?.refusal === 'blank-tricks' ? wrongSum(round(), pad().seating) : null;
    named.value = excess ?? obstacle;
    if (obstacle) return;
    if (proposed) enter({ field: 'tricks', player: proposed.player }, proposed.tricks);
    void send({ type: 'score', round: index, ...(othersHit.value && { othersHit: true }) });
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
    const here = cell.value;
    return (here?.field === 'bid' && padBidOptions(pad(), round(), here.player)) || undefined;
  });

  watch(
    () => [round().index, round().phase, pad().seating, isMarking()].join(),
    () => select(null),
    { flush: 'sync' },
  );

  return {
    cell,
    problem: computed(() => named.value ?? wrongSum(round(), pad().seating)),
    options,
    othersHit,
    select,
    write: (value) => enter(cell.value, value),
    erase: () => cell.value?.field !== 'trump' && enter(cell.value, null),
    made,
    toggleMiss,
    score,
    confirm,
    tooLarge: (most) => (named.value = { refusal: 'too-large', most }),
  };
}
