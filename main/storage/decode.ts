import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';

/** With a free choice, chardet often takes a Norwegian ø for a Czech ř. */
const ENCODINGS = ['UTF-8', 'ISO-8859-1', 'windows-1252'];

/** An editor may save a file again in Windows' own code page, or as UTF-16, which the decoder knows by its BOM. */
export function decodeGameFile(bytes: Buffer): string {
  return legacyHookDecode(bytes, analyse(bytes).find(({ name }) => ENCODINGS.includes(name))?.name);
}
