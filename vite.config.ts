import vue from '@vitejs/plugin-vue';
import logicalProperties from 'postcss-logical';
import { defineConfig, type EnvironmentOptions } from 'vite';
import { BROWSER_TARGETS, EDITION, selectorFallbacks } from './scripts/build/browsers.ts';
import { compileEarly } from './scripts/build/compile-early.ts';
import { courtFigures } from './scripts/build/court-figures.ts';
import { cardIndices } from './scripts/build/card-indices.ts';
import { faces } from './scripts/build/faces.ts';
import { fileList } from './scripts/build/file-list.ts';
import { cutFont } from './scripts/build/font.ts';
import { gzip } from './scripts/build/gzip.ts';
import { licences } from './scripts/build/licences.ts';
import { texts } from './scripts/build/texts.ts';
import { fromRoot } from './scripts/machine/paths.ts';

/** Phones load the same bundle as the app's own windows. */
const client: EnvironmentOptions = {
  build: {
    outDir: fromRoot('out/renderer'),
    target: [`es${EDITION}`, ...BROWSER_TARGETS],
    // The content security policy allows no data addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // Otherwise a phone's first script holds all that an index.ts names, such as the score pad's reducer.
      treeshake: {
        moduleSideEffects: [{ test: /[\\/]shared[\\/](engine|story|book|review)[\\/]/, sideEffects: false }],
      },
      output: {
        // Left alone, what screens share comes as a hundred tiny files, with more headers than content.
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'], priority: 5 },
            { name: 'hand', test: /HandScreen\.vue/, priority: 4 },
            {
              name: 'hand-later',
              test: /(HandCommentary|RankedList|PreviousTrick|SimpleFacts)\.vue/,
              priority: 3,
            },
            { name: 'icons', test: /@lucide/, priority: 2 },
            { name: 'home', test: /HomeScreen\.vue|DesktopLayer\.vue/, priority: 1 },
            {
              name: 'panels',
              test: /(?<!Book)Panel\.vue|(RulesPage|GameControls|GameResult|InviteCard)\.vue/,
            },
          ],
        },
      },
    },
  },
};

/** Every library is bundled, so neither the app nor the command ships a node_modules. */
const ssr: EnvironmentOptions = {
  resolve: { noExternal: true, external: ['electron'] },
  // The optional native helpers of ws are not shipped.
  define: { 'process.env.WS_NO_BUFFER_UTIL': true, 'process.env.WS_NO_UTF_8_VALIDATE': true },
  build: {
    outDir: fromRoot('out/main'),
    target: 'node20',
    copyPublicDir: false,
    rolldownOptions: {
      input: {
        index: fromRoot('main/index.ts'),
        cli: fromRoot('main/cli.ts'),
        thinker: fromRoot('main/thinker/worker.ts'),
      },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
};

/** A sandboxed preload script must be a single CommonJS file. */
const preload: EnvironmentOptions = {
  resolve: ssr.resolve,
  build: {
    outDir: fromRoot('out/preload'),
    copyPublicDir: false,
    rolldownOptions: {
      input: fromRoot('main/desktop/preload.ts'),
      output: { format: 'cjs', entryFileNames: 'index.cjs' },
    },
  },
};

export default defineConfig({
  root: fromRoot('renderer'),
  base: './',
  logLevel: 'warn',
  plugins: [
    vue(),
    texts(),
    courtFigures(),
    faces(),
    cardIndices(),
    cutFont(),
    compileEarly(),
    fileList(),
    gzip(),
    licences(fromRoot('out/renderer/licences.txt')),
  ],
  define: {
    __VUE_OPTIONS_API__: false,
    __VUE_I18N_LEGACY_API__: false,
    __VUE_I18N_FULL_INSTALL__: false,
    __INTLIFY_PROD_DEVTOOLS__: false,
    __INTLIFY_DROP_MESSAGE_COMPILER__: true,
  },
  // Lightning CSS leaves a logical property as it is when its value has a variable.
  css: { postcss: { plugins: [logicalProperties(), selectorFallbacks()] } },
  build: {
    // The minifier ignores an environment's own target.
    cssTarget: BROWSER_TARGETS,
    emptyOutDir: true,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  builder: {
    sharedConfigBuild: true,
    async buildApp(builder) {
      await Promise.all(Object.values(builder.environments).map((environment) => builder.build(environment)));
    },
  },
  environments: { client, ssr, preload },
});
