/** The props of a control that picks one of several values. */
export interface ChoiceProps<Value> {
  label: string;
  options: readonly { value: Value; label: string; disabled?: boolean; lang?: string }[];
  hint?: string;
  hideLabel?: boolean;
  disabled?: boolean;
}

/** Time for the host to agree to a choice. */
export const SETTLE_MS = 1000;
