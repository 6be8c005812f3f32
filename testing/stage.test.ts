import { expect, test } from 'vitest';
import { snapshotsSeen, StagedGame } from './stage';

const names = ['Kari', 'Ola'];
const rules = { ladder: 'down', peak: 2, trump: 'drawn' } as const;

test('the given cards are dealt and the given bids are made, in the first round alone', async () => {
  const game = new StagedGame({ names, rules, hands: ['KS AS', '2S 9H'], turned: '3D', bids: [2, 2] });
  await game.playTo('reveal');
  expect(new Set(game.seenBy(0).game!.round!.hand)).toEqual(new Set(['AS', 'KS']));
  expect(game.round).toMatchObject({ turned: '3D', bids: [2, 2] });
  expect(game.bids).toEqual([]);
});

test('a seed always gives the same game, and another seed another', () => {
  const seen = (seed: number) => snapshotsSeen({ names, rules, seed }).map(({ game }) => game);
  expect(seen(5)).toEqual(seen(5));
  expect(seen(5)).not.toEqual(seen(6));
});

test('bots play their own seats, and a moment that never comes is an error', async () => {
  const game = new StagedGame({ names, rules: { ...rules, hook: 'none' } });
  game.host.send({ type: 'add-bot' });
  await game.playTo('last-card', 2);
  expect(game.round).toMatchObject({ index: 1, trick: { length: 2 } });
  await expect(game.playTo('change')).rejects.toThrow('The game ended before change');
});
