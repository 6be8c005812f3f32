import { computed, ref, shallowReactive, shallowRef, watch, watchEffect, type Ref } from 'vue';

/** One function for each field whose text cannot be used, which brings that field into view. */
export const invalidNumbers = shallowReactive(new Set<() => void>());

/** Leads the user to the first such field. False if there is none. */
export function showInvalidNumber(): boolean {
  const [show] = invalidNumbers;
  show?.();
  return show !== undefined;
}

export interface Focusable {
  readonly $el: HTMLElement;
  focus(): void;
}

interface Notation<Value> {
  /** Null for a text that cannot be used. */
  readonly read: (text: string) => Value | null;
  readonly write: (value: Value) => string;
}

/** Keeps a field's text as it was typed, and passes on only what can be used. `settle` is for when the field is left. */
export function useTypedValue<Value>(
  value: Ref<Value>,
  field: Readonly<Ref<Focusable | null>>,
  { read, write }: Notation<Value>,
): { text: Ref<string>; isValid: Readonly<Ref<boolean>>; settle: () => void } {
  const text = ref(write(value.value));
  const typed = computed(() => read(text.value));
  /** What holds while the text cannot be used: on the way to a refused 150, 15 was never meant. */
  const beforeEdit = shallowRef<Value>(value.value);
  const meant = computed((): Value => typed.value ?? beforeEdit.value);
  const isMeant = (): boolean => write(meant.value) === write(value.value);

  // By their texts, since each snapshot brings an equal list anew.
  watch(
    () => write(meant.value),
    () => {
      if (!isMeant()) value.value = meant.value;
    },
  );
  watch(
    () => write(value.value),
    (written) => {
      if (isMeant()) return;
      beforeEdit.value = value.value;
      text.value = written;
    },
  );

  function show(): void {
    field.value?.$el.closest('details')?.setAttribute('open', '');
    field.value?.focus();
  }

  watchEffect((onCleanup) => {
    if (typed.value === null) invalidNumbers.add(show);
    onCleanup(() => invalidNumbers.delete(show));
  });

  return {
    text,
    isValid: computed(() => typed.value !== null),
    settle: () => (beforeEdit.value = meant.value),
  };
}
