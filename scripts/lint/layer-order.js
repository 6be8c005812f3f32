import { dirname, join, relative } from 'node:path';
import picomatch from 'picomatch';
import { LAYERS } from './layers.js';

/** Tests and their helpers may reach across the layers, to set up what they check. */
export const TEST_FILES = ['**/*.test.ts', '**/{test-*,*-kit}.ts', '**/{testing,test-*}/**', 'e2e/**'];

const ROOT = join(import.meta.dirname, '../..');
const isTestFile = picomatch(TEST_FILES);
const MATCHERS = LAYERS.map((row) => ({ ...row, holds: picomatch([row.layer, `${row.layer}/**`]) }));

/** Where the layer has a `*`, `folder` tells its folders apart. */
function layerOf(file) {
  const path = relative(ROOT, file).replaceAll('\\', '/');
  const spellings = [path, `${path}.ts`];
  const found =
    !spellings.some((each) => isTestFile(each)) &&
    MATCHERS.find(({ holds }) => spellings.some((each) => holds(each)));
  return found ? { ...found, folder: path.split('/')[found.layer.split('/').indexOf('*')] } : undefined;
}

function mayImport(from, to) {
  return to?.layer === from.layer ? to.folder === from.folder : from.imports.includes(to?.layer);
}

/** The ESLint rule that keeps to layers.js. It goes by the paths alone, which makes it cost next to nothing. */
export const layerOrder = {
  meta: {
    messages: {
      noLayer: 'Enter this file’s folder in scripts/lint/layers.js.',
      wrongWay: 'A layer imports only itself and the rows above it in scripts/lint/layers.js.',
    },
  },
  create(context) {
    const own = layerOf(context.filename);
    if (!own) return { Program: (node) => context.report({ node, messageId: 'noLayer' }) };
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration'({
        source,
      }) {
        if (!source?.value?.startsWith('.')) return;
        const imported = layerOf(join(dirname(context.filename), source.value));
        if (!mayImport(own, imported)) context.report({ node: source, messageId: 'wrongWay' });
      },
    };
  },
};
