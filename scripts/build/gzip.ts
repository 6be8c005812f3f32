import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzip as compress } from 'libdeflate';
import type { Plugin } from 'vite';

const COMPRESSIBLE = /\.(html|js|css|svg|json|txt)$/;
/** libdeflate's, which packs a few percent tighter than zlib can. */
const BEST_LEVEL = 12;

/**
 * Writes a `.gz` beside each text file of the page. The host serves only ready-compressed files, and
 * browsers do not ask for Brotli over plain http.
 */
export function gzip(): Plugin {
  return {
    name: 'gzip',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    writeBundle({ dir = '' }, bundle) {
      for (const name of Object.keys(bundle).filter((name) => COMPRESSIBLE.test(name))) {
        const path = join(dir, name);
        writeFileSync(`${path}.gz`, compress(readFileSync(path), BEST_LEVEL));
      }
    },
  };
}
