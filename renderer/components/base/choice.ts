/** The props of a control that picks one of several values. */
export interface ChoiceProps<Value> {
  label: string;
  options: readonly { value: Value; label: string; disabled?: boolean; lang?: string }[];
  hint?: string;
  hideLabel?: boolean;
  disabled?: boolean;
}
