import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';

/** The likeliest first. With a free choice, chardet often takes a Norwegian ø for a Czech ř. */
const ENCODINGS = ['UTF-8', 'ISO-8859-1', 'windows-1252'];

/** An editor may save a file again in Windows' own code page, or as UTF-16, which the decoder knows by its BOM. */
export function decodeText(bytes: Buffer): string {
  const possible = analyse(bytes).map(({ name }): string => name);
  return legacyHookDecode(
    bytes,
    ENCODINGS.find((name) => possible.includes(name)),
  );
}

/** Line by line, so that half a letter in one has no say in how the others are read. Most lines are plain ASCII. */
export function decodeLines(bytes: Buffer): string {
  if (getBOMEncoding(bytes)) return legacyHookDecode(bytes);
  return bytes
    .toString('latin1')
    .replace(/[^\r\n]+/g, (line) =>
      /[\x80-\xff]/.test(line) ? decodeText(Buffer.from(line, 'latin1')) : line,
    );
}
