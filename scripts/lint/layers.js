import globals from 'globals';

/** Tests and their helpers may reach across the layers, to set up what they check. */
export const TEST_FILES = ['**/*.test.ts', '**/{test-*,*-kit}.ts', '**/{testing,test-*}/**', 'e2e/**'];

const forbid = (regex, message) => ({ regex, message });
const folders = (...names) => `^(\\.\\./)+(${names.join('|')})(/|$)`;

const noElectron = forbid('^electron(/|$)', 'Only main/desktop imports electron.');
const noTools = forbid(
  folders('scripts', 'bench', 'e2e', 'testing'),
  'The product does not import its tools.',
);
const noMain = forbid(folders('main'), 'Only the host runs main/.');
const noRenderer = forbid(folders('renderer'), 'Only pages run renderer/.');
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

const inMain = [noElectron, noRenderer, noTools];
const inShared = [onlyZod, noMain, noRenderer, noTools];

/** A later row replaces an earlier one for the files that both name. */
const IMPORTS = [
  ['main/**', inMain],
  ['main/desktop/**', [noRenderer, noTools]],
  ['main/thinker/**', [...inMain, ...noHiddenState]],
  ['renderer/**', [noElectron, noMain, noNode, noTools]],
  ['shared/**', inShared],
  ['shared/bots/**', [...inShared, ...noHiddenState]],
  ['shared/engine/**', [forbid('^(?!\\./)', 'The engine imports nothing.')]],
];

/** The same in every browser and in Node, and no source of time or chance. */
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
const PASSED_IN = 'Time, chance and the outside world are passed in here.';

export const layers = [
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
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression[source.value=/\\.\\.\\u002Fmain\\u002F/]', message: noMain.message },
      ],
    },
  },
];
