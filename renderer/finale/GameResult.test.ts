// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage, textsIn } from '../../testing/page';
import { StagedGame } from '../../testing/stage';

const read = (selector: string) => textsIn(selector).map((text) => text.replace(/\p{Cf}/gu, ''));

/** Kari makes her bid in the first round, and Ola does not. */
const kariLeads = (hands: number[]) =>
  new StagedGame({
    names: ['Kari', 'Ola'],
    rules: { hands, hook: 'none' },
    hands: ['AS', '2S'],
    bids: [1, 1],
  });

test.each([
  ['bidding', 0],
  ['round', 2],
] as const)(
  'a game that is ended at the first %s has no winner and no podium, and says why',
  async (checkpoint, listed) => {
    const game = kariLeads([1, 1, 1]);
    await game.playTo(checkpoint);
    game.host.send({ type: 'end-game' });
    await game.playTo('finished');
    await openPage(game, 0);
    expect(read('h1')).toEqual(['The game is over']);
    expect([read('.podium-step'), read('.podium-others li').length]).toEqual([[], listed]);
    expect(read('.podium-note')).toEqual([expect.stringContaining('does not count')]);
  },
);

test('whoever takes the leader’s seat at the end is shown her win, and not one of their own', async () => {
  const game = kariLeads([1, 1]);
  await game.playTo('round');
  const seat = game.players[0]!.id;
  game.players[0]!.send({ type: 'leave' });
  const liv = (game.players[0] = game.visit());
  liv.send({ type: 'claim', player: seat, name: 'Liv' });
  game.host.send({ type: 'answer-claim', claim: game.host.snapshot.manage!.claims[0]!.id, approve: true });
  game.host.send({ type: 'end-game' });
  await game.playTo('finished');
  await openPage(game, 0);
  expect(read('.result-screen-head')).toEqual(['Kari wins!']);
});
