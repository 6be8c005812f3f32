import { at } from '../engine';
import { nameKey } from './text';

export const FACES = [
  'cow',
  'horse',
  'pig',
  'sheep',
  'goat',
  'hen',
  'chick',
  'duck',
  'dog',
  'cat',
  'mouse',
  'hare',
  'fox',
  'bear',
  'wolf',
  'moose',
  'reindeer',
  'lemming',
  'owl',
  'frog',
] as const;
export type Face = (typeof FACES)[number];

/** Names for farm and forest animals. There is one more than a table can have other players. */
export const BOT_FACES: ReadonlyMap<string, Face> = new Map([
  ['Dagros', 'cow'],
  ['Blakken', 'horse'],
  ['Mikkel', 'fox'],
  ['Bamse', 'bear'],
  ['Passopp', 'dog'],
  ['Brunen', 'moose'],
  ['Rosa', 'pig'],
  ['Gråbein', 'wolf'],
]);

/**
 * For those who do not pick. Nobody is made a cow or a pig unasked, and the first bots keep their own.
 * Games saved without faces get theirs from this list, so its order must stay.
 */
const UNASKED: readonly Face[] = [
  'sheep',
  'cat',
  'moose',
  'hare',
  'owl',
  'dog',
  'reindeer',
  'chick',
  'wolf',
  'lemming',
  'duck',
  'goat',
  'mouse',
];

export function isFace(value: unknown): value is Face {
  return FACES.includes(value as Face);
}

/** The same for every spelling of a name, on every machine. */
export function numberOfName(name: string): number {
  return [...nameKey(name)].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 0);
}

/** The name's own face, or the next one that is not `taken`. */
export function faceForName(name: string, taken: readonly (Face | null | undefined)[] = []): Face {
  const first = numberOfName(name) % UNASKED.length;
  const inTurn = [...UNASKED.slice(first), ...UNASKED.slice(0, first)];
  return inTurn.find((face) => !taken.includes(face)) ?? at(inTurn, 0);
}

/** The face that a player has, or else the one that goes with the name. */
export function faceOf({ name, face }: { name: string; face?: Face | null }, isBot = false): Face {
  return face ?? (isBot ? BOT_FACES.get(name) : undefined) ?? faceForName(name);
}
