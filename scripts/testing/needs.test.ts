import { afterEach, expect, test, vi } from 'vitest';

const MISSING = { program: 'no-such-program' };

afterEach(() => void vi.unstubAllEnvs());

async function lacksWith(setting: string) {
  for (const name of ['BONDEBRIDGE_NO_SKIPS', 'BONDEBRIDGE_REQUIRE_TOOLS'])
    vi.stubEnv(name, name === setting ? '1' : '');
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  // The query gives a copy of the module that reads the settings anew.
  return (await import(/* @vite-ignore */ `./needs.ts?${setting}`)).lacks;
}

test('a missing tool skips a test', async () => {
  expect((await lacksWith('neither'))(MISSING)).toBe(true);
});

test.each(['BONDEBRIDGE_NO_SKIPS', 'BONDEBRIDGE_REQUIRE_TOOLS'])(
  'with %s, it fails the test',
  async (setting) => {
    const lacks = await lacksWith(setting);
    expect(() => lacks(MISSING)).toThrow('no-such-program is not on PATH');
  },
);
