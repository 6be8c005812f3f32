/** The whole number that was typed, or null. A blank is not a zero. */
export function parseWholeNumber(text: string, least: number, most: number): number | null {
  const typed = text.trim().replace(/^[−–]/, '-');
  if (!/^[+-]?\d+$/.test(typed)) return null;
  // Adding 0 turns −0 into 0.
  const number = Number(typed) + 0;
  return number >= least && number <= most ? number : null;
}
