/** The item at an index that the caller knows to exist. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function replaceAt<T>(items: readonly T[], index: number, item: T): readonly T[] {
  return items.map((each, position) => (position === index ? item : each));
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  // `Array.from` takes many times as long, and this is called for every move.
  const numbers: number[] = [];
  while (numbers.length + 1 <= length) numbers.push(numbers.length);
  return numbers;
}

/** Blanks count as nothing. */
export function sum(numbers: readonly (number | null)[]): number {
  return numbers.reduce<number>((total, each) => total + (each ?? 0), 0);
}

export function keysOf<Value extends object>(value: Value): (keyof Value)[] {
  return Object.keys(value) as (keyof Value)[];
}
