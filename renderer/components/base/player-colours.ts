import { at } from '../../../shared/engine';
import { numberOfName, type Face } from '../../../shared/protocol';

/** Whom to draw. What is left out follows from the name. */
export interface Profile {
  readonly name: string;
  readonly look?: number;
  readonly face?: Face | null;
}

/** A player's colour. The face and the name go with it, so that nothing depends on colour. */
export interface PlayerColours {
  /** A bright fill, for the felt. */
  readonly colour: string;
  /** A dark tone of the same hue, for lines and text on paper. */
  readonly ink: string;
}

const LOOKS: readonly PlayerColours[] = [
  { colour: '#ff8a75', ink: '#a8321c' },
  { colour: '#74bdfa', ink: '#155a9c' },
  { colour: '#b5e06c', ink: '#466a0c' },
  { colour: '#c9a6ff', ink: '#6536b3' },
  { colour: '#ff9fcd', ink: '#a82467' },
  { colour: '#62dfd0', ink: '#096a60' },
  { colour: '#ffb877', ink: '#964a00' },
  { colour: '#c5d0cb', ink: '#454f4a' },
  { colour: '#f5ee8a', ink: '#6a6100' },
  { colour: '#a3aeff', ink: '#3642ad' },
];

/** A game with latecomers can have more columns than there are colours. */
export function coloursOfLook(look: number): PlayerColours {
  return at(LOOKS, look % LOOKS.length);
}

export function coloursOf({ name, look }: Profile): PlayerColours {
  return coloursOfLook(look ?? numberOfName(name));
}
