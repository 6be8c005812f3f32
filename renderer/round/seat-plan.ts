import { at, range } from '../../shared/engine';

/** Clockwise, as seen from above. */
const EDGES = ['bottom', 'left', 'top', 'right'] as const;
export type Edge = (typeof EDGES)[number];

/**
 * How many sit at the bottom, left, top and right, for one player and up.
 * `wide` leaves the top free, `narrow` is for an upright screen, and `flat` for a tablet among its players.
 * `wideHand` and `narrow` have one seat at the bottom, which on a phone is its owner's.
 */
const PLANS = {
  wide: '1000 0101 1101 0202 1202 2202 1303 2303 3303 2404',
  wideHand: '1000 1010 1101 1111 1202 1212 1303 1313',
  narrow: '1000 1010 1020 1111 1121 1131 1222 1232 1323 1333',
  flat: '1000 1010 1020 1111 1121 2121 2131 3131 3141 4141',
} as const;
export type SeatPlan = keyof typeof PLANS;

export interface EdgePlace {
  readonly edge: Edge;
  /** How many share the edge. */
  readonly count: number;
  /** How many places from the edge's middle: negative is left of it, or above it. */
  readonly offset: number;
}

/** Where each player sits, clockwise from the bottom. */
export function edgePlaces(players: number, plan: SeatPlan): EdgePlace[] {
  const counts = at(PLANS[plan].split(' '), players - 1);
  return EDGES.flatMap((edge, side) => {
    const count = Number(counts[side]);
    const direction = edge === 'bottom' || edge === 'left' ? -1 : 1;
    return range(count).map((index) => ({ edge, count, offset: direction * (index - (count - 1) / 2) }));
  });
}
