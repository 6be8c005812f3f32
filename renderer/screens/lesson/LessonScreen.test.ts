// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage, press, screen, shown, textsIn, waitFor } from '../../../testing/page';
import { StagedGame } from '../../../testing/stage';

async function beginInLobby() {
  const game = new StagedGame({ names: ['Ida', 'Ola'], hands: ['2C', '3C'] });
  await openPage(game, 0);
  await press('Learn to play');
  await screen.findByRole('button', { name: 'Deal the cards' }, { timeout: 40_000 });
  await press('Deal the cards');
  await screen.findByRole('button', { name: 'ace of hearts' });
  return game;
}

test('the lesson answers a wrong bid, tells the real table nothing, and can be left', async () => {
  const game = await beginInLobby();
  const before = game.host.snapshot;
  await press(0);
  expect(textsIn('.tray-note [role="status"]').join()).toContain('the ace (A) is the highest card');
  await press(1);
  await waitFor(() =>
    expect(screen.getByRole('button', { name: '1' }).getAttribute('aria-pressed')).toBe('true'),
  );
  await press('Leave the lesson');
  screen.getByRole('button', { name: 'Learn to play' });
  expect(game.host.snapshot).toBe(before);
  expect(game.store.games.size).toBe(0);
});

test('it gives way when the game starts, and the next bid is a real one', async () => {
  const game = await beginInLobby();
  await game.playTo('bidding');
  await shown();
  screen.getByRole('button', { name: 'two of clubs' });
  screen.getByText(/The real game has started/);
  await press(0);
  await waitFor(() => expect(game.seenBy(0).game?.round?.sealedBid).toBe(0));
});
