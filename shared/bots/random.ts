/** A number from 0 up to but not including 1. */
export type Random = () => number;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A scrambled counter. The seed is scrambled too, so neighbouring seeds give unrelated streams. */
export function seededRandom(seed: number): Random {
  const key = scramble(seed);
  let counter = 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(scramble(counter) ^ key) / 2 ** 32;
  };
}

export function below(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}
