/** The oldest browsers that the page must work in, under their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = { safari: 15.4, safari_ios: 15.4, chrome: 85 } as const;

/** The newest edition of JavaScript whose syntax they all read, but for lookbehind in regular expressions. */
export const EDITION = 2021;

export const BROWSER_TARGETS = [
  `safari${OLDEST_BROWSERS.safari}`,
  `ios${OLDEST_BROWSERS.safari_ios}`,
  `chrome${OLDEST_BROWSERS.chrome}`,
];
