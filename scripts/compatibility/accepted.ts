interface Accepted {
  readonly feature: RegExp;
  /** Matches the selector, or the code around it. Without one, it is accepted anywhere. */
  readonly place?: RegExp;
}

/** What the page uses although an old browser lacks it, because nothing breaks there. */
export const ACCEPTED: readonly Accepted[] = [
  // Polish that a browser may ignore.
  { feature: /^(cursor:|accent-color|text-wrap|scrollbar-|overscroll-behavior|::marker)/ },
  { feature: /^(-webkit-(tap-highlight-color|touch-callout)|text-size-adjust|@page|print-color-adjust)/ },
  // A browser that lacks these has no forced colours to opt out of.
  { feature: /^(forced-color-adjust|@media \(forced-colors\)|color-scheme: only)/ },
  // Grids have had these from the start. Only a flex box needs Chromium 93 for them.
  { feature: /^(align|justify|place)-(content|items|self): (start|end)$/ },
  // These are SVGs, whose viewBox gives the same shape.
  { feature: /^aspect-ratio$/, place: /\.(qr-code|suit-fan)\)?$/ },
  // The code asks for these before it uses them.
  { feature: /^(MathMLElement|Error\.captureStackTrace|Intl\.Segmenter)$/ },
  { feature: /^navigator\.(audioSession|userActivation|vibrate|wakeLock)$/ },
  // Vue passes these on when they are called, and calls none itself.
  { feature: /^\.to(Reversed|Sorted|Spliced)\(\)$/, place: /to\w+\([.\w]*\)\{return [\w$]+\(this\)/ },
  // The end of a drag, not the iterator's method.
  { feature: /^\.drop\(\)$/, place: /Pointer/ },
];

/** What each module of core-js fills in, where renderer/polyfills.ts imports it. */
export const POLYFILLS: Readonly<Record<string, string>> = {
  '.at()': 'es.array.at',
  '.findLast()': 'es.array.find-last',
  '.findLastIndex()': 'es.array.find-last-index',
  'Object.hasOwn': 'es.object.has-own',
};
