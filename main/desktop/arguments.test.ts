import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readLaunch } from './arguments';

const HERE = resolve('cabin');

test.each([[['--data', 'games']], [['--no-sandbox', '.', '--data=games']], [['--user-data-dir=games']]])(
  '%j picks the data folder',
  (args) => {
    expect(readLaunch(args, HERE)).toEqual({ dataDir: resolve(HERE, 'games'), files: [] });
  },
);

test.each([[[]], [['--data']], [['--data=']]])('%j leaves the usual data folder', (args) => {
  expect(readLaunch(args, HERE).dataDir).toBeUndefined();
});

test('saved games come as paths or as URLs, and a data folder is never taken for one', () => {
  const easter = resolve(HERE, 'påske 1.bondebridge');
  const args = ['.', '--data', '.bondebridge', 'Jul.BONDEBRIDGE', pathToFileURL(easter).href];
  expect(readLaunch(args, HERE).files).toEqual([resolve(HERE, 'Jul.BONDEBRIDGE'), easter]);
});
