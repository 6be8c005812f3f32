import type { Plugin } from 'vite';

/** What no phone needs once its game is on. */
const NOT_IN_A_GAME = /keep-awake|LessonScreen/;

/** Lists the page's scripts and styles in `files.json`, so that a phone can fetch them ahead of need. */
export function fileList(): Plugin {
  return {
    name: 'file-list',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_, bundle) {
      const files = Object.keys(bundle).filter(
        (name) => /\.(js|css)$/.test(name) && !NOT_IN_A_GAME.test(name),
      );
      this.emitFile({ type: 'asset', fileName: 'files.json', source: JSON.stringify(files.sort()) });
    },
  };
}
