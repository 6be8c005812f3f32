import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completeRules, hasVariant, keysOf, VARIANTS, type Variant } from '../../shared/engine';
import { anyRules, SEED } from '../../shared/engine/test-kit';
import { forgetField, storedMemory, storeMemory, switchVariant, type VariantMemory } from './variant-memory';

test('variants that are switched on, and then off from the last, leave any rules as they were', () => {
  const variants = fc.array(fc.constantFrom(...keysOf(VARIANTS)), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(anyRules, variants, (rules, wanted) => {
      let state = { rules, memory: [] as VariantMemory };
      const switched: Variant[] = [];
      for (const variant of wanted) {
        if (hasVariant(state.rules, variant)) continue;
        state = switchVariant(state.rules, variant, state.memory);
        switched.unshift(variant);
      }
      for (const variant of switched) state = switchVariant(state.rules, variant, state.memory);
      expect(state).toEqual({ rules, memory: [] });
    }),
    { seed: SEED },
  );
});

test('a variant that was not switched on here, or whose field was set since, goes back to the standard', () => {
  const on = switchVariant(completeRules({ peak: 7 }), 'start-at-ten', []);
  expect(switchVariant(on.rules, 'start-at-ten', []).rules.peak).toBe(10);
  expect(switchVariant(on.rules, 'start-at-ten', forgetField(on.memory, 'peak')).rules.peak).toBe(10);
  expect(switchVariant(on.rules, 'start-at-ten', forgetField(on.memory, 'hook')).rules.peak).toBe(7);
});

test('the memory is read from the device’s storage, unless the rules were changed elsewhere', () => {
  const own = completeRules({ hands: [3, 9] });
  const on = switchVariant(own, 'shorter', []);
  storeMemory(on.rules, on.memory);
  expect(switchVariant(on.rules, 'shorter', storedMemory(on.rules)).rules).toEqual(own);
  expect(storedMemory({ ...on.rules, hook: 'none' })).toEqual([]);
});
