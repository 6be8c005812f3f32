import { computed, ref, shallowRef, watch, type ComputedRef } from 'vue';
import {
  at,
  impliedTricks,
  isWrongSum,
  padBidOptions,
  padObstacle,
  wrongSum,
  type PadRoundView,
  type PadView,
  type ScorerAction,
} from '../../../shared/engine';
import {
  askingOrder,
  hasMissed,
  hasResult,
  isCertain,
  movedBids,
  nextCell,
  writing,
  type Cell,
  type Move,
  type Problem,
} from './cells';
import type { PadQueue } from './pad-queue';
import { useAskedCell } from './use-asked-cell';

/** The scorer writes the bids, looks at them while the cards are played, and then writes the result. */
export type Stage = 'bids' | 'play' | 'result';

/** What the scorer's taps and keys do to the open round. */
export interface RoundScoring {
  readonly stage: ComputedRef<Stage>;
  /** The bids are shown large, in place of the rows. */
  readonly showsBids: ComputedRef<boolean>;
  readonly cell: ComputedRef<Cell | null>;
  readonly problem: ComputedRef<Problem | null>;
  /** The bids that the hook allows in the cell. */
  readonly options: ComputedRef<readonly number[] | undefined>;
  /** The round will be scored from its marks: whoever has neither a mark nor tricks took their bid. */
  readonly othersHit: ComputedRef<boolean>;
  /** The ways in which the bids from the picked cell on can be moved. */
  readonly moves: ComputedRef<readonly Move[]>;
  /** Only the sum stands in the way, and the scorer has been told so. */
  readonly canScoreAnyway: ComputedRef<boolean>;
  readonly select: (cell: Cell | null) => void;
  readonly write: (value: number) => void;
  readonly erase: () => void;
  readonly move: (move: Move) => void;
  readonly goOn: () => void;
  readonly made: (player: number) => void;
  readonly toggleMiss: (player: number) => void;
  readonly score: (options?: { anyway: boolean }) => void;
  readonly confirm: () => void;
  readonly tooLarge: (most: number) => void;
}

export interface ScoringSource {
  pad(): PadView;
  round(): PadRoundView;
  readonly send: PadQueue['write'];
  /** The scorer's own column, if they play. */
  ownPlayer(): number | null;
  isMarking(): boolean;
  /** Sealed bids cannot be revealed, so the scorer writes them. */
  isHostSilent(): boolean;
}

export function useScoring(source: ScoringSource): RoundScoring {
  const pad = computed(() => source.pad());
  const round = computed(() => source.round());
  const picked = shallowRef<Cell | null>(null);
  const named = shallowRef<Problem | null>(null);
  const hasGoneOn = ref(false);
  /** Those who have sealed a bid in this round. Theirs came from no tap, and so is never moved. */
  const sealers = new Set<number>();

  const stage = computed((): Stage => {
    const { phase, trump } = round.value;
    if (phase === 'bidding' || phase === 'counting' || trump === 'drawn') return 'bids';
    return hasResult(round.value) || hasGoneOn.value ? 'result' : 'play';
  });
  const implied = computed(() => impliedTricks(round.value, pad.value.seating));
  // Once the blank tricks follow from the sum, they say more than marks do.
  const othersHit = computed(
    () =>
      source.isMarking() &&
      !isCertain(implied.value) &&
      pad.value.seating.some((player) => round.value.tricks[player] === null),
  );
  const obstacle = computed(() => padObstacle(pad.value, round.value, othersHit.value));
  const problem = computed(() => named.value ?? wrongSum(round.value, pad.value.seating));

  function next(): Cell | null {
    const { phase, bids } = round.value;
    if (phase === 'counting' && source.isHostSilent()) {
      const player = pad.value.seating.find((each) => bids[each] === null);
      return player === undefined ? null : { field: 'bid', player };
    }
    if (phase === 'playing' && stage.value === 'play') return null;
    return nextCell(pad.value, round.value, othersHit.value);
  }

  const asked = useAskedCell(
    () => round.value,
    next,
    () => source.ownPlayer(),
  );
  const cell = computed(() => picked.value ?? asked.cell.value);

  function select(target: Cell | null): void {
    picked.value = target;
    named.value = null;
  }

  function send(action: ScorerAction): void {
    asked.byScorer(() => void source.send(action));
    select(null);
  }

  function enter(target: Cell | null, value: number | null): void {
    if (target) send(writing(round.value.index, target, value));
  }

  function made(player: number): void {
    enter({ field: 'tricks', player }, at(round.value.bids, player));
  }

  function bidsAfter(move: Move): (number | null)[] | null {
    if (picked.value?.field !== 'bid') return null;
    const order = askingOrder(pad.value, round.value).filter((player) => !sealers.has(player));
    const from = order.indexOf(picked.value.player);
    return from < 0 ? null : movedBids(round.value, order.slice(from), move);
  }

  function move(direction: Move): void {
    const bids = bidsAfter(direction);
    if (bids) send({ type: 'bids', round: round.value.index, bids });
  }

  function goOn(): void {
    hasGoneOn.value = true;
    select(null);
  }

  function score({ anyway } = { anyway: false }): void {
    const inTheWay = obstacle.value;
    select(null);
    if (inTheWay && !(anyway && isWrongSum(inTheWay))) {
      // Too many tricks are worth telling before a blank is.
      const excess = inTheWay.refusal === 'blank-tricks' ? wrongSum(round.value, pad.value.seating) : null;
      named.value = excess ?? inTheWay;
      return;
    }
    const { index } = round.value;
    for (const { player, tricks } of implied.value) enter({ field: 'tricks', player }, tricks);
    send({
      type: 'score',
      round: index,
      ...(othersHit.value && { othersHit: true }),
      ...(anyway && { anyway }),
    });
  }

  /** Enter on blank tricks is "made it". Otherwise it moves on: to the result, the score or what stands in its way. */
  function confirm(): void {
    const { tricks, bids, phase } = round.value;
    const here = cell.value;
    const isBlank = here?.field === 'tricks' && tricks[here.player] === null;
    if (isBlank && !isCertain(implied.value) && bids[here.player] !== null) made(here.player);
    else if (picked.value && !isBlank) select(null);
    else if (stage.value === 'play' && phase === 'playing') goOn();
    else score();
  }

  const options = computed(() => {
    const here = cell.value;
    return (here?.field === 'bid' && padBidOptions(pad.value, round.value, here.player)) || undefined;
  });

  watch(
    round,
    (now, before) => {
      const isNewRound = now.index !== before?.index;
      if (isNewRound || !now.hasBid.includes(true)) sealers.clear();
      now.hasBid.forEach((hasBid, player) => hasBid && now.bids[player] === null && sealers.add(player));
      // Taking away the last mark must not lead back to the bids.
      hasGoneOn.value = now.phase === 'playing' && (hasResult(now) || (hasGoneOn.value && !isNewRound));
    },
    { flush: 'sync', immediate: true },
  );
  watch(
    () =>
      [round.value.index, round.value.phase, round.value.cards, pad.value.seating, source.isMarking()].join(),
    () => select(null),
    { flush: 'sync' },
  );

  return {
    stage,
    showsBids: computed(() => stage.value === 'play' && !picked.value),
    cell,
    problem,
    options,
    othersHit,
    moves: computed(() => (['up', 'down'] as const).filter(bidsAfter)),
    canScoreAnyway: computed(() => [problem.value, obstacle.value].every((each) => each && isWrongSum(each))),
    select,
    write: (value) => enter(cell.value, value),
    erase: () => cell.value?.field !== 'trump' && enter(cell.value, null),
    move,
    goOn,
    made,
    toggleMiss: (player) =>
      send({ type: 'miss', round: round.value.index, player, missed: !hasMissed(round.value, player) }),
    score,
    confirm,
    tooLarge: (most) => (named.value = { refusal: 'too-large', most }),
  };
}
