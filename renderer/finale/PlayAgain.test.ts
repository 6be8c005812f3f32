// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage, press, shown, textsIn } from '../../testing/page';
import { StagedGame } from '../../testing/stage';

/** The game ends before those who asked to sit out have missed a deal. */
async function endedWithSitters(seats: readonly number[]) {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per', 'Siv'], rules: { hands: [1, 1] } });
  await game.playTo('lead');
  for (const seat of seats) game.host.send({ type: 'sit-out', player: game.players[seat]!.id, on: true });
  game.host.send({ type: 'end-game' });
  return game;
}

test.each([
  [[1], 'Ola keeps the seat, and sits out the next game until they are back.'],
  [[1, 3], 'Ola and Siv keep their seats, and sit out the next game until they are back.'],
])(
  'the result says who sits out the next game, %j, and not that they sat out this one',
  async (seats, sentence) => {
    await openPage(await endedWithSitters(seats), 0);
    expect(textsIn('.seat-changes')).toEqual([sentence]);
    expect(document.body.textContent).not.toMatch(/sat out/i);
  },
);

test.each([false, true])(
  'one who sits out says on their phone that they are back (next game begun: %s)',
  async (isBegun) => {
    const game = await endedWithSitters([1]);
    await openPage(game, 1);
    if (isBegun) game.host.send({ type: 'rematch' });
    await shown();
    await press('Join in again');
    if (!isBegun) game.host.send({ type: 'rematch' });
    expect(game.host.snapshot.game!.seating).toEqual([0, 1, 2, 3]);
  },
);

test('playing again asks about someone who is away, but not about one who sits out', async () => {
  const game = await endedWithSitters([1]);
  for (const seat of [1, 2]) await game.players[seat]!.drop();
  await openPage(game, 'host');
  await press('Play again');
  expect(textsIn('dialog p')[0]).toMatch(/^Per is not connected/);
  await press('Start without them');
  expect(game.host.snapshot.game!.seating).toEqual([0, 3]);
});
