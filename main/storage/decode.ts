import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';

/** The last two decode alike. UTF-16 needs no guess, since the decoder goes by a BOM before anything else. */
const CANDIDATES: readonly string[] = ['UTF-8', 'windows-1252', 'ISO-8859-1'];
const FIRST_LINES = 10;
const MAX_SAMPLE_BYTES = 32 * 1024;

/** The detector is slow, so it gets the start and the lines with letters beyond ASCII, up to a power cut's zeros. */
function sampleOf(bytes: Buffer): Buffer {
  const [written = ''] = bytes.toString('latin1').split('\0', 1);
  const lines = written.split('\n').filter((line, index) => index < FIRST_LINES || /[\x80-\xff]/.test(line));
  return Buffer.from(lines.join('\n').slice(0, MAX_SAMPLE_BYTES), 'latin1');
}

/** An editor may save a file again as UTF-16, or in Windows' own code page. */
export function decodeGameFile(bytes: Buffer): string {
  return legacyHookDecode(
    bytes,
    analyse(sampleOf(bytes)).find(({ name }) => CANDIDATES.includes(name))?.name,
  );
}
