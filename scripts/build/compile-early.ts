import type { Plugin } from 'vite';

const PLAYING_CHUNKS = ['index', 'hand', 'TableScreen'];

/** Asks Chromium to compile these scripts in the background as they arrive, and not in the middle of the first deal. */
export function compileEarly(): Plugin {
  return {
    name: 'compile-early',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      // The comment counts only on the first line, where Vite puts a line of its own.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && PLAYING_CHUNKS.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
