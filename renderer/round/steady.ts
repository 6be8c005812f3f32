import { computed, type ComputedRef } from 'vue';

/** Every snapshot is made of new objects. Keeping the old one while it is equal spares a slow phone the drawing. */
export function keepIfEqual<Value>(before: Value | undefined, after: Value): Value {
  return before !== undefined && JSON.stringify(before) === JSON.stringify(after) ? before : after;
}

export function steady<Value>(compute: () => Value): ComputedRef<Value> {
  return computed((before) => keepIfEqual(before, compute()));
}
