import { expect, test } from 'vitest';
import { deal } from './shards';

test.each([
  ['abcde', 2, ['ace', 'bd']],
  ['abc', 1, ['abc']],
  ['a', 4, ['a']],
])('%s in %i shards: every test runs once, and no shard is empty', (tests, shards, expected) => {
  expect(deal([...tests], shards).map((share) => share.join(''))).toEqual(expected);
});
