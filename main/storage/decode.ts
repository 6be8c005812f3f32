import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { detect } from 'jschardet';

/** An editor may save a file again in Windows' own code page, or as UTF-16, which the decoder knows by its BOM. */
export function decodeGameFile(bytes: Buffer): string {
  return legacyHookDecode(
    bytes,
    detect(bytes, { detectEncodings: ['utf-8', 'windows-1252'] }).encoding ?? undefined,
  );
}
