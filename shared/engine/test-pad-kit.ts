import { applyPad, padViewFor, range, STANDARD_RULES, startPad } from './index';
import type { Pad, PadAction, PadRoundView, Refusal, Rules } from './index';

/** Counts down from five cards, and the last player deals first. */
export function newPad(players: number, rules: Partial<Rules> = {}): Pad {
  const names = range(players).map((player) => `Player ${player}`);
  return startPad({ ...STANDARD_RULES, ladder: 'down', peak: 5, ...rules }, names, players - 1);
}

/** Throws if the pad refuses. */
export function written(pad: Pad, ...actions: readonly PadAction[]): Pad {
  return actions.reduce((state, action) => {
    const outcome = applyPad(state, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.refusal}`);
    return outcome.state;
  }, pad);
}

export function refusalOf(pad: Pad, action: PadAction): Refusal | null {
  const outcome = applyPad(pad, action);
  return outcome.ok ? null : outcome.refusal;
}

/** By column; null leaves a cell as it is. */
export function withPadBids(pad: Pad, ...bids: readonly (number | null)[]): Pad {
  const round = pad.results.length;
  return bids.reduce(
    (state, bid, player) => (bid === null ? state : written(state, { type: 'bid', round, player, bid })),
    pad,
  );
}

export function withTricks(pad: Pad, ...taken: readonly (number | null)[]): Pad {
  const round = pad.results.length;
  return taken.reduce(
    (state, tricks, player) =>
      tricks === null ? state : written(state, { type: 'tricks', round, player, tricks }),
    pad,
  );
}

export function withRound(
  pad: Pad,
  bids: readonly (number | null)[],
  tricks: readonly (number | null)[],
): Pad {
  return written(withTricks(withPadBids(pad, ...bids), ...tricks), {
    type: 'score',
    round: pad.results.length,
  });
}

export function openRoundOf(pad: Pad, viewer: number | null = null): PadRoundView {
  const { round } = padViewFor(pad, viewer);
  if (!round) throw new Error('The game is over');
  return round;
}

export function totalsOf(pad: Pad): readonly number[] {
  return padViewFor(pad, null).totals;
}
