import { nameKey } from '../protocol/text';

/** The spelling `from` counts as the player `into`. */
export interface Merge {
  readonly from: string;
  readonly into: string;
}

/** The name that a spelling counts under, after any merges. */
export function mergedName(merges: readonly Merge[], name: string): string {
  let current = name;
  // A chain is no longer than the list, so a loop in an edited file ends too.
  for (let steps = merges.length; steps > 0; steps--) {
    const key = nameKey(current);
    const merge = merges.find(({ from }) => nameKey(from) === key);
    if (!merge) break;
    current = merge.into;
  }
  return current;
}

/** Null when the two already count as one player. */
export function withMerge(merges: readonly Merge[], spelling: string, player: string): Merge[] | null {
  const from = mergedName(merges, spelling);
  const into = mergedName(merges, player);
  return nameKey(from) === nameKey(into) ? null : [...merges, { from, into }];
}

export function withoutMerge(merges: readonly Merge[], spelling: string): Merge[] {
  return merges.filter(({ from }) => nameKey(from) !== nameKey(spelling));
}

/** Who a player is across games. A bot is never the same as a person, whatever its name. */
export type PersonOf = (player: { readonly name: string; readonly isBot: boolean }) => {
  readonly key: string;
  readonly name: string;
};

/** Works out each spelling once, since a large book has few names and many games. */
export function peopleBy(merges: readonly Merge[]): PersonOf {
  const [people, bots] = [new Map<string, ReturnType<PersonOf>>(), new Map<string, ReturnType<PersonOf>>()];
  return ({ name: spelling, isBot }) => {
    const known = isBot ? bots : people;
    let person = known.get(spelling);
    if (!person) {
      const name = isBot ? spelling : mergedName(merges, spelling);
      person = { key: `${isBot} ${nameKey(name)}`, name };
      known.set(spelling, person);
    }
    return person;
  };
}
