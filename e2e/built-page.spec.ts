import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parse } from 'acorn';
import { ACCEPTED, POLYFILLS } from '../scripts/compatibility/accepted';
import { tooNewInScript } from '../scripts/compatibility/scripts';
import { tooNewInStyles } from '../scripts/compatibility/styles';
import { fromRoot } from '../scripts/machine/paths';

const read = (...path: string[]) => readFileSync(fromRoot(...path), 'utf8');

for (const [ending, tooNewIn] of [
  ['.js', tooNewInScript],
  ['.css', tooNewInStyles],
] as const) {
  test(`the built ${ending} files need nothing newer than Safari 15.4 and Chromium 85`, () => {
    const polyfills = read('renderer/polyfills.ts');
    // The polyfills name all that is new, to see whether it is there.
    const files = readdirSync(fromRoot('out/renderer/assets')).filter(
      (file) => file.endsWith(ending) && !file.startsWith('polyfills-'),
    );
    expect(files).not.toEqual([]);

    const problems = files.flatMap((file) =>
      tooNewIn(read('out/renderer/assets', file))
        .filter(({ feature }) => !polyfills.includes(`/${POLYFILLS[feature]}.js'`))
        .filter(
          ({ feature, place }) =>
            !ACCEPTED.some((each) => each.feature.test(feature) && (each.place?.test(place) ?? true)),
        )
        .map(({ feature, place }) => `${feature} in ${file}: ${place}`),
    );
    expect(problems).toEqual([]);
  });
}

test('the message for older browsers is written in ES5', () => {
  expect(() => parse(read('out/renderer/too-old.js'), { ecmaVersion: 5 })).not.toThrow();
});
