// Describes the values that a rule may take. Its type, schema, limits and control all follow from the description.

type Literal = string | null;

export type ValueSet =
  | { readonly kind: 'on-off' }
  | { readonly kind: 'one-of'; readonly options: readonly Literal[] }
  | { readonly kind: 'whole-number'; readonly least: number; readonly most: number }
  | { readonly kind: 'list'; readonly item: ValueSet; readonly least: number; readonly most: number }
  | { readonly kind: 'record'; readonly fields: Readonly<Record<string, ValueSet>> }
  | { readonly kind: 'either'; readonly sets: readonly [ValueSet, ValueSet] };

/** `type` is never set. It carries the TypeScript type of the values. */
export type Values<Value> = ValueSet & { readonly type?: Value };

export const ON_OFF: Values<boolean> = { kind: 'on-off' };

export function oneOf<const Option extends Literal>(...options: readonly Option[]): Values<Option> {
  return { kind: 'one-of', options };
}

export function wholeNumber(least: number, most: number): Values<number> {
  return { kind: 'whole-number', least, most };
}

/** `least` and `most` limit the length. */
export function listOf<Item>(item: Values<Item>, least: number, most: number): Values<readonly Item[]> {
  return { kind: 'list', item, least, most };
}

export function recordOf<Value>(fields: {
  readonly [Field in keyof Value]: Values<Value[Field]>;
}): Values<Value> {
  return { kind: 'record', fields };
}

export function either<First, Second>(first: Values<First>, second: Values<Second>): Values<First | Second> {
  return { kind: 'either', sets: [first, second] };
}

export function isAmong(set: ValueSet, value: unknown): boolean {
  switch (set.kind) {
    case 'on-off':
      return typeof value === 'boolean';
    case 'one-of':
      return set.options.some((option) => option === value);
    case 'whole-number':
      return typeof value === 'number' && Number.isInteger(value) && value >= set.least && value <= set.most;
    case 'list':
      return (
        Array.isArray(value) &&
        isAmong(wholeNumber(set.least, set.most), value.length) &&
        value.every((item) => isAmong(set.item, item))
      );
    case 'record':
      return Object.entries(set.fields).every(([name, field]) =>
        isAmong(field, (value as Record<string, unknown> | null)?.[name]),
      );
    case 'either':
      return set.sets.some((each) => isAmong(each, value));
  }
}
