import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { InfoOutcome } from './fetch-info';
import { EXPIRY_MS, MAX_CANDIDATES, trackNearby } from './nearby';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tableAt = (address: string, id = 'a', name = 'Hytta'): InfoOutcome => ({
  origin: address,
  info: { app: 'bondebridge', protocols: [1], id, name, private: false },
});

function network(answers: Record<string, InfoOutcome>) {
  const lists: string[][] = [];
  const ask = vi.fn(async (address: string) => answers[address] ?? 'no-answer');
  const nearby = trackNearby(ask, (tables) =>
    lists.push(tables.map(({ origin, info }) => `${info.name} ${origin}`)),
  );
  async function hear(...addresses: string[]) {
    for (const address of addresses) nearby.heard(address, 5252, address === 'copy' ? 'second' : 'first');
    await vi.advanceTimersByTimeAsync(0);
  }
  async function wait(ms: number) {
    await vi.advanceTimersByTimeAsync(ms);
    nearby.refresh();
    await vi.advanceTimersByTimeAsync(0);
  }
  return { lists, ask, hear, wait };
}

test('only a place that answers as a table is listed, and once however many addresses it has', async () => {
  const { lists, hear } = network({ wifi: tableAt('wifi'), cable: tableAt('cable'), printer: 'not-a-table' });
  await hear('printer', 'silent', 'wifi', 'cable');
  expect(lists).toEqual([['Hytta wifi']]);
});

test('two hosts from one copied folder are both listed', async () => {
  const { lists, hear } = network({ wifi: tableAt('wifi'), copy: tableAt('copy') });
  await hear('wifi', 'copy');
  expect(lists.at(-1)).toEqual(['Hytta wifi', 'Hytta copy']);
});

test('a table that answers stays listed when mDNS goes quiet, and its changes show', async () => {
  const answers = { wifi: tableAt('wifi') };
  const { lists, hear, wait } = network(answers);
  await hear('wifi');
  for (let second = 0; second < 20; second++) await wait(1000);
  answers.wifi = tableAt('wifi', 'a', 'Setra');
  await wait(1000);
  expect(lists).toEqual([['Hytta wifi'], ['Setra wifi']]);
});

test('a table that falls silent outlasts lost packets, then goes and is asked no more', async () => {
  const answers = { wifi: tableAt('wifi') };
  const { lists, ask, hear, wait } = network(answers);
  await hear('wifi');
  answers.wifi = 'no-answer';
  await wait(EXPIRY_MS - 1);
  expect(lists).toEqual([['Hytta wifi']]);
  ask.mockClear();
  await wait(2);
  expect(lists.at(-1)).toEqual([]);
  expect(ask).not.toHaveBeenCalled();
});

test('a closed table goes at once', async () => {
  const answers = { wifi: tableAt('wifi') };
  const { lists, hear, wait } = network(answers);
  await hear('wifi');
  answers.wifi = 'refused';
  await wait(0);
  expect(lists.at(-1)).toEqual([]);
});

test('a flood of false records causes few requests, and keeps no table off the list', async () => {
  const { lists, ask, hear } = network({ wifi: tableAt('wifi') });
  await hear(...Array.from({ length: 1000 }, (_, index) => `false ${index}`));
  expect(ask).toHaveBeenCalledTimes(MAX_CANDIDATES);
  await hear('wifi');
  expect(lists).toEqual([['Hytta wifi']]);
});
