import { replaceEqualDeep } from '@tanstack/query-core';
import { computed, type ComputedRef } from 'vue';

/** A computed value whose parts stay the same objects while they are equal, so that what draws them is left alone. */
export function steady<Value>(compute: () => Value): ComputedRef<Value> {
  return computed((before) => replaceEqualDeep(before, compute()));
}
