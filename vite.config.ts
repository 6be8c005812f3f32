import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);
const present = (entries: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(entries)
      .map(([name, path]) => [name, fromRoot(path)] as const)
      .filter(([, path]) => existsSync(path)),
  );

export default defineConfig({
  root: fromRoot('renderer'),
  base: './',
  plugins: [vue()],
  define: { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false, __INTLIFY_PROD_DEVTOOLS__: false },
  builder: {},
  environments: {
    client: {
      // Phones load the same bundle as the app's own windows.
      build: {
        outDir: fromRoot('out/renderer'),
        emptyOutDir: true,
        target: 'safari15',
        assetsInlineLimit: 0,
      },
    },
    ssr: {
      consumer: 'server',
      resolve: { noExternal: true, external: ['electron'] },
      build: {
        outDir: fromRoot('out/main'),
        emptyOutDir: true,
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: {
          input: present({ index: 'main/index.ts', cli: 'main/cli.ts', thinker: 'main/thinker/worker.ts' }),
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
