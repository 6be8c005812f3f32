import { hasVariant, keysOf, toggleVariant, VARIANTS, type Variant, type Rules } from '../../shared/engine';

/** For each time that a variant was switched on, the fields that it wrote over. The latest comes last. */
export type VariantMemory = readonly { readonly variant: Variant; readonly before: Partial<Rules> }[];

/** A variant that sets a ladder also puts away a typed one. */
function fieldsOf(variant: Variant): (keyof Rules)[] {
  const fields = keysOf<Partial<Rules>>(VARIANTS[variant]);
  return fields.includes('ladder') ? [...fields, 'hands'] : fields;
}

/** As `toggleVariant`, but a variant that is switched off gives back what it wrote over, where that is known. */
export function switchVariant(
  rules: Rules,
  variant: Variant,
  memory: VariantMemory,
): { rules: Rules; memory: VariantMemory } {
  const toggled = toggleVariant(rules, variant);
  if (!hasVariant(rules, variant)) {
    const before = Object.fromEntries(fieldsOf(variant).map((field) => [field, rules[field]]));
    return { rules: toggled, memory: [...memory, { variant, before }] };
  }
  const latest = memory.filter((each) => each.variant === variant).at(-1);
  return { rules: { ...toggled, ...latest?.before }, memory: memory.filter((each) => each !== latest) };
}

/** A field that is set by hand is meant, so nothing older is brought back over it. */
export function forgetField(memory: VariantMemory, field: keyof Rules): VariantMemory {
  return memory.filter(({ before }) => !(field in before));
}
