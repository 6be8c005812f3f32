// The names of ready-made rules, for code that needs them in another language than the reader's.
import { games as enGames, variants as enVariants } from './en/rules';
import type { Language } from './languages';
import { games as nbGames, variants as nbVariants } from './nb/rules';

/** What Norwegians call the variants at the table. */
export const NORWEGIAN_VARIANTS = nbVariants;

const NAMES: Readonly<Record<Language, readonly Record<string, string>[]>> = {
  en: [enGames, enVariants],
  nb: [nbGames, nbVariants],
};

export function readyMadeNames(): string[] {
  return Object.values(NAMES).flatMap((groups) => groups.flatMap((group) => Object.values(group)));
}
