import { MAX_NAME_LENGTH } from './limits';

// Control characters and direction overrides would garble the text around a name.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200B\u202A-\u202E\u2066-\u2069\uFEFF]/gu;
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/gu;
/** Stops one character from being piled high with marks. The longest emoji has 15 code units. */
const MAX_CODE_UNITS_A_CHARACTER = 16;

/** Safe to show or print: on one line, and with nothing that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t-\r\u2028\u2029]/g, ' ').replace(UNPRINTABLE, '');
}

/** What someone typed, on one line and without stray spaces. */
export function tidyText(text: string): string {
  return text.replace(/\s/gu, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim().normalize('NFC');
}

/** The characters as people see them. Old browsers have no segmenter, and get code points. */
export function characters(text: string): string[] {
  if (typeof Intl.Segmenter !== 'function') return Array.from(text);
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Names that differ only in case, spaces or Unicode form have the same key. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toUpperCase().toLowerCase().replace(INVISIBLE, '').normalize('NFKC');
}

/** Characters that are no space, and yet draw nothing: the blank braille cell, a null notehead and format marks. */
const BLANKS = /[\u2800\u{1D159}\uFFFC\p{Cf}]/gu;

/** Also where there are only accents with no letter to sit on. */
export function drawsAsNothing(text: string): boolean {
  return /^\p{M}*$/u.test(text.replace(INVISIBLE, '').replace(BLANKS, ''));
}

/** Each Latin letter, followed by the letters of other alphabets that have the same shape. A capital I has that of an l. */
const SAME_SHAPES =
  'AАΑᎪꓮ BВΒᏴꓐ CСᏟꓚ DᎠꓓ EЕΕᎬꓰ FϜꓝ GᏀꓖ HНΗᎻꓧ JЈͿᎫꓙ KКΚᏦꓗ LᏞꓡ MМΜᎷꓟ NΝꓠ OОΟՕꓳ PРΡᏢꓑ QԚ RᏒꓣ SЅᏚꓢ TТΤᎢꓔ UՍꓴ VᏙꓦ ' +
  'WԜᎳꓪ XХΧꓫ YҮΥꓬ ZΖᏃꓜ ÆӔ ÐĐƉ aа cсᴄ dԁ eе gɡ hһհ iі jјϳ lIІӀӏΙǀꓲ nո oоοօᴏ pр qԛ sѕꜱ uս vνᴠ wԝᴡ xх yу zᴢ æӕ';

/** Names that are drawn alike have the same shape. */
function shapeOf(name: string): string {
  const latin = (letter: string): string =>
    SAME_SHAPES.split(' ').find((all) => all.includes(letter))?.[0] ?? letter;
  const letters = name.normalize('NFKD').replace(/\p{L}/gu, latin);
  return letters.replace(INVISIBLE, '').replace(BLANKS, '');
}

export function isTooLong(text: string, limit: number): boolean {
  if (text.length > limit * MAX_CODE_UNITS_A_CHARACTER) return true;
  const all = characters(text);
  return all.length > limit || all.some((character) => character.length > MAX_CODE_UNITS_A_CHARACTER);
}

export type NameProblem = 'name-empty' | 'name-too-long' | 'name-taken';

/** Why a tidied name cannot be used beside the `taken` ones, or null. */
export function checkName(
  name: string,
  taken: readonly string[],
  limit = MAX_NAME_LENGTH,
): NameProblem | null {
  if (drawsAsNothing(name)) return 'name-empty';
  if (isTooLong(name, limit)) return 'name-too-long';
  const [key, shape] = [nameKey(name), shapeOf(name)];
  return taken.some((other) => nameKey(other) === key || shapeOf(other) === shape) ? 'name-taken' : null;
}
