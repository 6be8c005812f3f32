import type { Plugin } from 'vite';

/** What a phone in a game either has already, or cannot come to without the host. */
const NOT_IN_A_BREAK =
  /keep-awake|polyfills|(Lesson|Home|Table|Pad)Screen|Desktop|BookPanel|SeatClaim|screens\/lobby\/|RulesPicker/;

/** Lists in `files.json` the scripts and styles that a phone fetches ahead of need. */
export function fileList(): Plugin {
  return {
    name: 'file-list',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const wanted = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports, dynamicImports } of wanted) {
        for (const chunk of chunks) {
          const mayOpen =
            dynamicImports.includes(chunk.fileName) &&
            !NOT_IN_A_BREAK.test(chunk.facadeModuleId ?? chunk.moduleIds.join());
          if (mayOpen || imports.includes(chunk.fileName)) wanted.add(chunk);
        }
      }
      const files = [...wanted].flatMap(({ fileName, viteMetadata }) => [
        fileName,
        ...(viteMetadata?.importedCss ?? []),
      ]);
      this.emitFile({ type: 'asset', fileName: 'files.json', source: JSON.stringify(files.sort()) });
    },
  };
}
