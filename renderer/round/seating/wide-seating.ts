import { MAX_PLAYERS, MIN_PLAYERS } from '../../../shared/engine';
import { CARD, GAP, PLATE_HEIGHT, TAB_HEIGHT, type Seating } from './seating';

/** A 16:9 screen inside its 5% margin. */
const STAGE = { width: 43.2, height: 24.3 };
/** Along the bottom. */
const COMMENTARY_HEIGHT = 1.7;

interface Plan extends Omit<Seating, 'stage' | 'seats'> {
  readonly top?: true;
  readonly bottom?: true;
  /** The plates on the right, from the top. The left mirrors them. */
  readonly side: readonly (readonly [x: number, y: number])[];
}

const FULL = { scale: 1, cardScale: 1.05, plateWidth: 11.6 };
const SMALL = { scale: 0.75, cardScale: 0.75, plateWidth: 12 };
const SMALLEST = { scale: 0.68, cardScale: 0.68, plateWidth: 10.6 };

/** The top corners stay free for the round and the trump, and with up to four seats the top too, for the twos. */
// prettier-ignore
const PLANS: Readonly<Record<number, Plan>> = {
  2: { ...FULL, cardScale: 1.55, side: [[15.8, 14.3]], middle: { y: 14.3, width: 18, height: 12 } },
  3: { ...FULL, cardScale: 1.1, bottom: true, side: [[15.8, 11.6]], middle: { y: 11.9, width: 18, height: 9.4 } },
  4: { ...FULL, cardScale: 1, side: [[13, 10.9], [13, 18.75]], middle: { y: 14.6, width: 14.4, height: 14 } },
  5: { ...FULL, top: true, side: [[15.8, 10.2], [12.4, 18.55]], middle: { y: 10.7, width: 18, height: 8.4 } },
  6: { ...SMALL, cardScale: 0.84, plateWidth: 13, top: true, bottom: true, side: [[15.4, 9], [15.4, 15.7]], middle: { y: 11.4, width: 17, height: 11 } },
  7: { ...SMALL, top: true, side: [[14.4, 8.1], [16.3, 13.9], [9.4, 19.7]], middle: { y: 11, width: 18, height: 11 } },
  8: { ...SMALL, top: true, bottom: true, side: [[14.4, 8.1], [16.8, 13.9], [14.4, 19.7]], middle: { y: 11.4, width: 18, height: 11 } },
  9: { ...SMALLEST, top: true, side: [[14.8, 8.4], [18, 12.7], [15.6, 17], [5.2, 21]], middle: { y: 11.4, width: 18, height: 11 } },
  10: { ...SMALLEST, top: true, bottom: true, side: [[14.8, 8.4], [18, 12.7], [15.8, 17], [7.8, 21]], middle: { y: 11.4, width: 18, height: 11 } },
};

/** Seats around the oval. Each player's card lies just in front of their plate. */
export function wideSeating(players: number): Seating {
  const plan = PLANS[players];
  if (!plan) throw new RangeError(`A table seats ${MIN_PLAYERS} to ${MAX_PLAYERS.pad}, not ${players}`);
  const { top, bottom, side, ...sizes } = plan;
  const { scale, cardScale, plateWidth } = sizes;

  const across = (plateWidth * scale + CARD.width * cardScale) / 2 + GAP;
  const down = (PLATE_HEIGHT * scale + CARD.height * cardScale) / 2 + GAP;
  const topY = (TAB_HEIGHT + PLATE_HEIGHT / 2) * scale;
  const bottomY = STAGE.height - COMMENTARY_HEIGHT - (PLATE_HEIGHT / 2) * scale;
  const onSide = (sign: number): Seating['seats'] =>
    side.map(([x, y]) => ({ plate: { x: sign * x, y }, card: { x: sign * (x - across), y } }));
  const atEnd = (y: number, toCard: number): Seating['seats'] => [
    { plate: { x: 0, y }, card: { x: 0, y: y + toCard } },
  ];

  const seats = [
    ...(bottom ? atEnd(bottomY, -down - TAB_HEIGHT * scale) : []),
    ...[...onSide(-1)].reverse(),
    ...(top ? atEnd(topY, down) : []),
    ...onSide(1),
  ];
  return { ...sizes, stage: STAGE, seats };
}
