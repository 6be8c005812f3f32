import type { Size } from '../../components/use-em-size';

/** All sizes are in em. At 1080p an em is 40 px. */
export const PLATE_HEIGHT = 4.7;
/** Above a plate: its tabs, and the tops of the cards held. */
export const TAB_HEIGHT = 1.1;
export const CARD: Size = { width: 5.5, height: 7.7 };
export const GAP = 0.4;

/** A centre: `x` from the middle of the stage, `y` from its top. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Where everything lies, for one number of players and one shape of screen. */
export interface Seating {
  /** The least room that it needs. */
  readonly stage: Size;
  /** How much smaller than full size a plate is. */
  readonly scale: number;
  readonly cardScale: number;
  /** Before scaling. */
  readonly plateWidth: number;
  /** Clockwise, from the bottom. */
  readonly seats: readonly { readonly plate: Spot; readonly card: Spot }[];
  /** The felt that no plate covers, for announcements. */
  readonly middle: Size & { readonly y: number };
}

export type Position = Readonly<Record<'left' | 'top', string>>;

/** In per cent, so that a roomier window spreads the seats out. */
export function positionOf({ x, y }: Spot, { stage }: Seating): Position {
  return { left: `${50 + (100 * x) / stage.width}%`, top: `${(100 * y) / stage.height}%` };
}
