import type { Plugin } from 'vite';

const FOR_DISPLAYS = /keep-awake/;

/** Lists the page's scripts and styles in `files.json`, so that a phone can fetch them ahead of need. */
export function fileList(): Plugin {
  return {
    name: 'file-list',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_, bundle) {
      const files = Object.keys(bundle).filter(
        (name) => /\.(js|css)$/.test(name) && !FOR_DISPLAYS.test(name),
      );
      this.emitFile({ type: 'asset', fileName: 'files.json', source: JSON.stringify(files.sort()) });
    },
  };
}
