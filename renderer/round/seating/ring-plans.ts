import { MAX_PLAYERS, MIN_PLAYERS } from '../../../shared/engine';

/** The viewer sits at the near edge. */
export type Edge = 'near' | 'left' | 'far' | 'right';

/** A seat's edge, and where its card lies: in columns from the middle, and from −1 (far) to 1 (near). */
export type PlannedSeat = readonly [edge: Edge, column: number, depth: number];

export interface RingPlan {
  /** Clockwise from the viewer. */
  readonly seats: readonly PlannedSeat[];
  /** How many cards deep the trick is. */
  readonly rows: number;
  /** The plates at the ends stand above their cards, and not beside them. */
  readonly isStacked: boolean;
  /** A plan that looks less like a table wins only with cards that are this much larger. */
  readonly handicap: number;
}

type Seats = Readonly<Record<number, readonly PlannedSeat[]>>;

/** A round table, with people on every side. */
// prettier-ignore
const AROUND: Seats = {
  2: [['near', 0, 1], ['far', 0, -1]],
  3: [['near', 0, 1], ['left', -0.5, -1], ['right', 0.5, -1]],
  4: [['near', 0, 1], ['left', -1, 0], ['far', 0, -1], ['right', 1, 0]],
  5: [['near', 0, 1], ['left', -1, 1], ['far', -0.5, -1], ['far', 0.5, -1], ['right', 1, 1]],
  6: [['near', 0, 1], ['left', -1, 1], ['left', -1, -1], ['far', 0, -1], ['right', 1, -1], ['right', 1, 1]],
  7: [['near', 0, 1], ['near', -1, 1], ['left', -2, 0], ['far', -0.5, -1], ['far', 0.5, -1], ['right', 2, 0], ['near', 1, 1]],
  8: [['near', 0, 1], ['near', -1, 1], ['left', -2, 0], ['far', -1, -1], ['far', 0, -1], ['far', 1, -1], ['right', 2, 0], ['near', 1, 1]],
};

/** With nobody at the ends, which leaves a narrow room's width to the cards. */
// prettier-ignore
const FACING: Seats = {
  3: [['near', 0, 1], ['far', -0.5, -1], ['far', 0.5, -1]],
  5: [['near', 0, 1], ['near', -1, 1], ['far', -0.5, -1], ['far', 0.5, -1], ['near', 1, 1]],
  6: [['near', 0, 1], ['near', -1, 1], ['far', -1, -1], ['far', 0, -1], ['far', 1, -1], ['near', 1, 1]],
};

/** The cards side by side, each pushed towards its player, which leaves a low room's height to them. */
// prettier-ignore
const ABREAST: Seats = {
  2: [['near', 0.5, 1], ['far', -0.5, -1]],
  3: [['near', 0, 1], ['left', -1, -1], ['right', 1, -1]],
  4: [['near', 0.5, 1], ['left', -1.5, 0], ['far', -0.5, -1], ['right', 1.5, 0]],
  5: [['near', 0, 1], ['left', -2, 0], ['far', -1, -1], ['far', 1, -1], ['right', 2, 0]],
  6: [['near', 0.5, 1], ['near', -1.5, 1], ['left', -2.5, 0], ['far', -0.5, -1], ['far', 1.5, -1], ['right', 2.5, 0]],
  7: [['near', 0, 1], ['near', -2, 1], ['left', -3, 0], ['far', -1, -1], ['far', 1, -1], ['right', 3, 0], ['near', 2, 1]],
  8: [['near', 0.5, 1], ['near', -1.5, 1], ['left', -3.5, 0], ['far', -2.5, -1], ['far', -0.5, -1], ['far', 1.5, -1], ['right', 3.5, 0], ['near', 2.5, 1]],
};

/** The ways to seat this many players above a hand. */
export function ringPlans(players: number, isLowRoom: boolean): RingPlan[] {
  const [around, facing, abreast] = [AROUND[players], FACING[players], ABREAST[players]];
  if (!around || !abreast) {
    throw new RangeError(`Cards are dealt to ${MIN_PLAYERS} to ${MAX_PLAYERS.cards}, not ${players}`);
  }
  return [
    { seats: around, rows: 2, isStacked: false, handicap: 1 },
    { seats: facing ?? around, rows: 2, isStacked: !facing, handicap: 1.2 },
    ...(isLowRoom ? [{ seats: abreast, rows: 1.2, isStacked: false, handicap: 1.45 }] : []),
  ];
}
