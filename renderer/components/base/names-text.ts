import { i18n } from '../../i18n';
import { listText } from '../../i18n/region';
import { isolate } from './isolate';

/** "Kari, Ola and Per", for the middle of a sentence. */
export function namesText(people: readonly { readonly name: string }[]): string {
  return listText(people.map(({ name }) => isolate(name)));
}

/** One sentence about them all, or none if there are none. The text has `{names}`, and a plural. */
export function sentenceAbout(key: string, people: readonly { readonly name: string }[]): string[] {
  return people.length > 0 ? [i18n.global.t(key, { names: namesText(people) }, people.length)] : [];
}
