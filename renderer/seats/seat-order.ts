/** The list with one entry moved. A place beyond either end counts as that end. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  const result = [...items];
  result.splice(Math.max(0, to), 0, ...result.splice(from, 1));
  return result;
}

/** Where a row lands when it has been dragged this far: past every neighbour whose middle it has reached. */
export function landingPlace(heights: readonly number[], from: number, distance: number): number {
  const step = Math.sign(distance);
  let place = from;
  let left = Math.abs(distance);
  for (
    let next = heights[place + step];
    step !== 0 && next !== undefined && left > next / 2;
    next = heights[place + step]
  ) {
    left -= next;
    place += step;
  }
  return place;
}
