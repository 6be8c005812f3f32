import { expect, test } from 'vitest';
import type { Card } from '../../shared/engine';
import { StagedGame } from '../../testing/stage';
import { takeBackOffered } from '../../testing/player';
import { eventsBetween } from './events';

/** Ola has just taken the first trick with the king. */
async function heldTrick() {
  const hands = ['2S 3H 4H', 'KS 4S 5H'];
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules: { ladder: 'down', peak: 3 }, hands });
  const play = (seat: number, card: Card) =>
    game.sendFor(seat, { type: 'play', prompt: game.seenBy(seat).prompt!.id, card });
  await game.playTo('lead');
  play(0, '2S');
  play(1, 'KS');
  return { game, play, before: game.seenBy(1) };
}

test('a take-back is told once, the trick is not swept, and the turn comes again', async () => {
  const { game, before } = await heldTrick();
  game.sendFor(1, takeBackOffered(before)!);
  const after = game.seenBy(1);
  expect(eventsBetween(before, after)).toMatchObject([{ type: 'take-back', card: 'KS' }, { type: 'turn' }]);
  game.host.send({ type: 'configure', hints: true });
  expect(eventsBetween(after, game.seenBy(1))).toEqual([]);
});

test('a phone that slept through it is told of the card that was played instead', async () => {
  const { game, play, before } = await heldTrick();
  game.sendFor(1, takeBackOffered(before)!);
  play(1, '4S');
  expect(eventsBetween(before, game.seenBy(1))).toMatchObject([
    { type: 'card', card: '4S' },
    { type: 'trick' },
  ]);
});
