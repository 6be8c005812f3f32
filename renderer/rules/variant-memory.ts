// Lets a variant that is switched off give back the rules that it wrote over.
import * as z from 'zod/mini';
import {
  hasVariant,
  isSameRules,
  keysOf,
  toggleVariant,
  VARIANTS,
  type Rules,
  type Variant,
} from '../../shared/engine';
import { parseJson } from '../../shared/protocol';
import { rulesSchema } from '../../shared/protocol/rules';
import { deviceStorage } from '../connection/storage';

/** For each time that a variant was switched on, the rules from before. The latest comes last. */
export type VariantMemory = readonly { readonly variant: Variant; readonly before: Rules }[];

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
  if (!hasVariant(rules, variant)) return { rules: toggled, memory: [...memory, { variant, before: rules }] };
  const latest = memory.filter((each) => each.variant === variant).at(-1);
  const restored =
    latest && Object.fromEntries(fieldsOf(variant).map((field) => [field, latest.before[field]]));
  return { rules: { ...toggled, ...restored }, memory: memory.filter((each) => each !== latest) };
}

/** A field that is set by hand is meant, so nothing older is brought back over it. */
export function forgetField(memory: VariantMemory, field: keyof Rules): VariantMemory {
  return memory.filter(({ variant }) => !fieldsOf(variant).includes(field));
}

const STORAGE_KEY = 'variant-memory';
const storedSchema = z.object({
  rules: rulesSchema,
  memory: z.array(z.object({ variant: z.enum(keysOf(VARIANTS)), before: rulesSchema })),
});

/** `rules` are those that the memory has led to. */
export function storeMemory(rules: Rules, memory: VariantMemory): void {
  deviceStorage.write(STORAGE_KEY, JSON.stringify({ rules, memory }));
}

/** Empty if the rules have since been changed from another device. */
export function storedMemory(rules: Rules): VariantMemory {
  const { data } = storedSchema.safeParse(parseJson(deviceStorage.read(STORAGE_KEY) ?? ''));
  return data && isSameRules(data.rules, rules) ? data.memory : [];
}
