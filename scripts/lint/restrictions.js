import globals from 'globals';
import { layerOrder, TEST_FILES } from './layer-order.js';

const layers = {
  files: ['{main,renderer,shared}/**/*.{ts,vue}'],
  ignores: TEST_FILES,
  plugins: { layers: { rules: { order: layerOrder } } },
  rules: { 'layers/order': 'error' },
};

const forbid = (regex, message) => ({ regex, message });

const noElectron = forbid('^electron(/|$)', 'Only main/desktop imports electron.');
const noStores = forbid('^pinia$', 'This code takes props and gives events.');
const noNode = forbid('^node:', 'This code also runs where there is no Node.');
const onlyZod = forbid('^(?!\\.|zod(/|$))', 'This code gets sockets, files and the clock passed in.');

const HIDDEN_STATE = 'Bots decide from their own view, never from the full state of the game.';
const noHiddenState = [
  forbid('/engine/(game|round|deal)(\\.ts)?$', HIDDEN_STATE),
  forbid('/record(/|$)', HIDDEN_STATE),
  {
    ...forbid('/engine(/index(\\.ts)?)?$', HIDDEN_STATE),
    importNames: ['Game', 'Round', 'Action', 'Deal', 'apply', 'startGame', 'viewFor', 'choiceFor'],
  },
];

/** What the layers cannot say: packages, and single names. A later row replaces an earlier one. */
const IMPORTS = [
  ['main/**', [noElectron]],
  ['main/desktop/**', []],
  ['main/thinker/**', [noElectron, ...noHiddenState]],
  ['renderer/**', [noElectron, noNode]],
  ['renderer/{components,round}/**', [noElectron, noNode, noStores]],
  ['shared/**', [onlyZod]],
  ['shared/bots/**', [onlyZod, ...noHiddenState]],
  ['shared/engine/**', [forbid('^(?!\\./)', 'The engine imports nothing.')]],
];

/** The same in every browser and in Node, and no source of time or randomness. */
const PORTABLE = [
  'structuredClone',
  'TextDecoder',
  'TextEncoder',
  'URL',
  'URLSearchParams',
  'WebAssembly',
  'atob',
  'btoa',
];
const IMPURE = [...Object.keys({ ...globals.browser, ...globals.node }), 'Date', 'globalThis'].filter(
  (name) => !PORTABLE.includes(name),
);
const PASSED_IN = 'Time, randomness and the outside world are passed in here.';

export const restrictions = [
  layers,
  ...IMPORTS.map(([files, patterns]) => ({
    files: [`${files}/*.{ts,vue}`],
    ignores: TEST_FILES,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  })),
  {
    files: ['shared/**/*.ts'],
    ignores: TEST_FILES,
    rules: {
      'no-restricted-globals': ['error', ...IMPURE.map((name) => ({ name, message: PASSED_IN }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PASSED_IN }],
      'no-restricted-syntax': ['error', { selector: 'ImportExpression', message: PASSED_IN }],
    },
  },
  {
    // The book counts with dates, but is told what time it is.
    files: ['shared/book/*.ts'],
    ignores: TEST_FILES,
    rules: {
      'no-restricted-globals': [
        'error',
        ...IMPURE.filter((name) => name !== 'Date').map((name) => ({ name, message: PASSED_IN })),
      ],
      'no-restricted-syntax': [
        'error',
        ...[
          'ImportExpression',
          'MemberExpression[object.name="Date"][property.name="now"]',
          '[callee.name="Date"][arguments.length=0]',
        ].map((selector) => ({ selector, message: PASSED_IN })),
      ],
    },
  },
  {
    files: ['renderer/**/*.{ts,vue}'],
    ignores: TEST_FILES,
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require'],
      'no-restricted-properties': [
        'error',
        ...['randomUUID', 'subtle'].map((property) => ({
          object: 'crypto',
          property,
          message: 'Phones load the page over plain http, where this is missing.',
        })),
      ],
    },
  },
];
