import type { Plugin } from 'vite';

const LOOK_UP = /const key = 'currentInstance';[^]*?return Vue\.getCurrentInstance\(\);\s*}/;

/**
 * vue-i18n looks for an export of Vue 3.6 by a computed name, which keeps all of Vue in the bundle.
 * This leaves the branch that it takes with Vue 3.5.
 */
export function withoutWholeVue(): Plugin {
  return {
    name: 'without-whole-vue',
    transform: {
      filter: { id: /vue-i18n(\.runtime)?\.mjs$/ },
      handler(code) {
        if (!LOOK_UP.test(code)) this.error('vue-i18n has changed: see whether this plugin is still needed');
        return code.replace(LOOK_UP, 'return Vue.getCurrentInstance();');
      },
    },
  };
}
