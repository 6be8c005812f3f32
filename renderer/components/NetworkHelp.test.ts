// @vitest-environment happy-dom
import { mount } from '@vue/test-utils';
import { expect, test } from 'vitest';
import { i18n, loadAllTexts, setLanguage } from '../i18n';
import NetworkHelp from './NetworkHelp.vue';

async function help(props: object) {
  await setLanguage('en');
  await loadAllTexts();
  return mount(NetworkHelp, { props, global: { plugins: [i18n] } }).text();
}

test.each([
  ['windows', 'Private network'],
  ['macos', 'switch on Bondebridge'],
  ['linux', 'ufw'],
])('a host on %s gets its own steps, and those for every phone', async (platform, ownStep) => {
  const text = await help({ platform });
  for (const step of [ownStep, 'Nearby devices', 'stay connected', 'iPhone']) expect(text).toContain(step);
  expect(text).not.toMatch(/network\.\w+\./);
});

test('a laptop that looks for a table gets no steps for phones', async () => {
  expect(await help({ platform: 'macos', withoutPhones: true })).not.toMatch(/Android|iPhone/);
});
