import { listText } from '../../i18n/region';
import { isolate } from './isolate';

/** "Kari, Ola and Per", for the middle of a sentence. */
export function namesText(people: readonly { readonly name: string }[]): string {
  return listText(people.map(({ name }) => isolate(name)));
}
