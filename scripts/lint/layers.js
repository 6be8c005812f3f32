// Who may import whom. A layer imports itself and the rows above it, never its neighbours in the row, so
// there can be no cycle. A * makes each folder a layer of its own.

const SHARED = [
  ['shared/engine'],
  ['shared/locales'],
  ['shared/protocol'],
  ['shared/record', 'shared/bots', 'shared/story'],
  ['shared/book', 'shared/review'],
  ['shared/table'],
];

const MAIN = [
  ['package.json', 'main/{clock,log,stop-signals,texts}.ts'],
  ['main/discovery', 'main/server', 'main/storage', 'main/thinker'],
  ['main/book'],
  ['main/host.ts'],
  ['main/command', 'main/desktop'],
  ['main/{cli,index}.ts'],
];

const RENDERER = [
  ['renderer/i18n', 'renderer/styles', 'renderer/polyfills.ts'],
  ['renderer/connection'],
  ['renderer/components'],
  ['renderer/round'],
  ['renderer/stores'],
  ['renderer/story'],
  ['renderer/finale', 'renderer/hosting', 'renderer/rules'],
  ['renderer/seats'],
  ['renderer/desktop', 'renderer/sharing'],
  ['renderer/screens/*'],
  ['renderer/app'],
  ['renderer/{App.vue,main.ts}'],
];

/** Each layer with the layers that it may import. */
function stacked(rows, base = []) {
  return rows.flatMap((row, index) =>
    row.map((layer) => ({ layer, imports: [...base, ...rows.slice(0, index).flat()] })),
  );
}

export const LAYERS = [
  ...stacked(SHARED),
  ...stacked(MAIN, SHARED.flat()),
  ...stacked(RENDERER, SHARED.flat()),
];
