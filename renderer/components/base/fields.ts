/** The props of a control that picks one of several values. */
export interface ChoiceProps<Value> {
  label: string;
  options: readonly { value: Value; label: string; disabled?: boolean; lang?: string }[];
  hint?: string;
  hideLabel?: boolean;
  disabled?: boolean;
}

/** How long a control shows a choice that the host has not confirmed. */
export const SETTLE_MS = 1000;

/** The whole number that was typed, or null. A blank is not a zero. */
export function parseWholeNumber(text: string, least: number, most: number): number | null {
  const typed = text.trim().replace(/^[−–]/, '-');
  if (!/^[+-]?\d+$/.test(typed)) return null;
  // Adding 0 turns −0 into 0.
  const number = Number(typed) + 0;
  return number >= least && number <= most ? number : null;
}
