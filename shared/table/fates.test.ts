import { expect, test } from 'vitest';
import { StagedGame } from '../../testing/stage';

test('the host says who has gone bust at that very trick, and forgets it with the deal', async () => {
  const game = new StagedGame({
    names: ['Kari', 'Ola', 'Åse'],
    rules: { ladder: 'down', peak: 3 },
    hands: ['AS KS QS', '2S 3S 4S', '5S 6S 7S'],
    bids: [0, 3, 2],
  });
  await game.playTo('reveal');
  expect(game.seenBy(1).moods).toEqual(['calm', 'calm', 'calm']);
  await game.playTo('last-card');
  expect(game.seenBy(1)).toMatchObject({ bust: [null, null, null], moods: ['calm', 'worried', 'calm'] });
  await game.playTo('trick');
  expect(game.seenBy(1)).toMatchObject({
    bust: ['over', 'short', null],
    moods: ['beaten', 'beaten', 'worried'],
  });
  await game.playTo('bidding', 2);
  expect(game.seenBy(1).bust).toEqual([null, null, null]);
});

test.each(['cards', 'pad'] as const)(
  'with %s, the hands know whether the room has a display',
  async (mode) => {
    const game = new StagedGame({ names: ['Kari', 'Ola'], mode });
    await game.playTo('bidding');
    // The host has no seat here, so it shows the table or writes the pad.
    expect(game.seenBy(0).table.hasDisplay).toBe(mode === 'cards');
    const tv = game.visit();
    await game.host.drop();
    expect(game.seenBy(0).table.hasDisplay).toBe(true);
    await tv.drop();
    expect(game.seenBy(0).table.hasDisplay).toBe(false);
  },
);
