/** With a real minus sign, which is as wide as a digit and is read aloud as one. */
export function formatPoints(points: number): string {
  return String(points).replace('-', '−');
}

export function formatChange(points: number): string {
  return points > 0 ? `+${points}` : formatPoints(points);
}
