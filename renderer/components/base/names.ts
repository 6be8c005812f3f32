import { i18n, listText } from '../../i18n';

/** Wraps a right-to-left name as `<bdi>` would, so that it cannot reorder the sentence around it. */
export function isolate(name: string): string {
  return /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** "Kari, Ola and Per", for the middle of a sentence. */
export function namesText(people: readonly { readonly name: string }[]): string {
  return listText(people.map(({ name }) => isolate(name)));
}

/** A list with one sentence about these people, or an empty list for nobody. The text at `key` takes `{names}`. */
export function sentenceAbout(key: string, people: readonly { readonly name: string }[]): string[] {
  return people.length > 0 ? [i18n.global.t(key, { names: namesText(people) }, people.length)] : [];
}
