import type { AtRule, Plugin } from 'postcss';

/** The oldest browsers that the page must work in, under their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = { safari: 15.4, safari_ios: 15.4, chrome: 85 } as const;

/** The newest edition of JavaScript whose syntax they all read, but for lookbehind in regular expressions. */
export const EDITION = 2021;

export const BROWSER_TARGETS = [
  `safari${OLDEST_BROWSERS.safari}`,
  `ios${OLDEST_BROWSERS.safari_ios}`,
  `chrome${OLDEST_BROWSERS.chrome}`,
];

/** Lightning CSS lowers `:is` but leaves these, and a browser drops a whole rule whose selector it cannot read. */
const FALLBACKS = [
  { selector: ':where(', older: ':is(', test: 'selector(:where(a))' },
  { selector: ':focus-visible', older: ':focus', test: 'selector(:focus-visible)' },
];

/** Gives each rule with such a selector a twin for old TVs, which newer browsers skip. */
export function selectorFallbacks(): Plugin {
  return {
    postcssPlugin: 'selector-fallbacks',
    Once(root, { atRule }) {
      for (const { selector, older, test } of FALLBACKS) {
        root.walkRules((rule) => {
          if (!rule.selector.includes(selector)) return;
          const supports = (params: string, written: string): AtRule =>
            atRule({ name: 'supports', params, source: rule.source }).append(
              rule.clone({ selector: rule.selector.replaceAll(selector, written) }),
            );
          rule.replaceWith(supports(test, selector), supports(`not ${test}`, older));
        });
      }
    },
  };
}
