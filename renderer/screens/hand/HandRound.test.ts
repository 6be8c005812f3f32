// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from 'vitest';
import { openPage, press, screen, shown, textsIn } from '../../../testing/page';
import { StagedGame, type Staging } from '../../../testing/stage';

/** Kari leads, and the page is Ola's. Its clock is the test's. */
async function sitAsOla(hands: string[], more: Partial<Staging> = {}) {
  const rules = { ladder: 'down', peak: hands[0]!.split(' ').length } as const;
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules, hands, bids: [0, 0], ...more });
  await game.playTo('bidding');
  await openPage(game, 1);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  return game;
}

async function pass(ms: number) {
  await vi.advanceTimersByTimeAsync(ms);
}

async function tap(name: string) {
  await pass(0);
  screen.getByRole('button', { name }).click();
  await pass(200);
}

const lifted = () => document.querySelector<HTMLElement>('[data-slot][aria-pressed="true"]')?.dataset.slot;
const heldBy = (game: StagedGame) => game.seenBy(1).game!.round!.hand;

test('the only legal card waits for one tap, and the last plays itself after a beat', async () => {
  const game = await sitAsOla(['AS KS', '2S 9H']);
  await game.playTo('last-card');
  await pass(3000);
  expect(heldBy(game)).toHaveLength(2);
  await tap('two of spades');
  expect(heldBy(game)).toEqual(['9H']);

  await game.playTo('last-card');
  await pass(400);
  expect(heldBy(game)).toEqual(['9H']);
  await pass(800);
  expect(heldBy(game)).toEqual([]);
});

test('a last card waits out a pause, and is left to a stand-in', async () => {
  const game = await sitAsOla(['AS KS', '2S 9H']);
  await game.playTo('trick');
  await game.playTo('last-card');
  game.host.send({ type: 'stand-in', player: game.players[1]!.id, on: true });
  await pass(2000);
  game.host.send({ type: 'pause', paused: true });
  game.host.send({ type: 'stand-in', player: game.players[1]!.id, on: false });
  await pass(2000);
  expect(heldBy(game)).toEqual(['9H']);
  game.host.send({ type: 'pause', paused: false });
  await pass(1500);
  expect(heldBy(game)).toEqual([]);
});

test('in a one-card round, the only bid under the hook and the card take one tap each', async () => {
  const rules = { peak: 1, hook: 'dealer' } as const;
  const game = await sitAsOla(['AS', '2S'], { rules, bids: [1, 0] });
  await game.playTo('change');
  await pass(0);
  expect(textsIn('.instruction .words')).toEqual(['The bids may not add up to 1, so you must bid 1.']);
  await tap('1');
  expect(game.round.bids).toEqual([1, 1]);

  await game.playTo('last-card');
  await pass(3000);
  expect(heldBy(game)).toEqual(['2S']);
  await tap('two of spades');
  expect(heldBy(game)).toEqual([]);
});

test('a card lifted before the turn is never played early, and stays up only if it is legal', async () => {
  const game = await sitAsOla(['AS KS QS JS', '2S 3S 4S 9H']);
  await game.playTo('lead');
  await tap('three of spades');
  await tap('three of spades');
  expect(textsIn('.instruction .words')[0]).toMatch(/^Not yet/);
  await game.playTo('last-card');
  await pass(3000);
  expect([lifted(), heldBy(game).length]).toEqual(['3S', 4]);
  await tap('three of spades');
  expect([lifted(), heldBy(game).length, game.host.snapshot.hold]).toEqual([undefined, 3, 'trick']);

  await tap('nine of hearts');
  expect(lifted()).toBe('9H');
  await game.playTo('last-card');
  await pass(0);
  expect([lifted(), heldBy(game).length]).toEqual([undefined, 3]);
});

test('trumps are marked, and “Only my cards” tells the trump, the suit led and the tricks', async () => {
  const rules = { ladder: 'down', peak: 2, trump: 'drawn' } as const;
  const hands = ['AS KS', '2S 9H'];
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules, hands, turned: '5H', bids: [0, 1] });
  await game.playTo('last-card');
  await openPage(game, 1);
  expect(screen.getByRole('button', { description: 'Trump' }).dataset.slot).toBe('9H');

  await press('Menu', 'This device');
  screen.getByRole('switch', { name: 'Only my cards' }).click();
  await shown();
  expect(document.querySelector('.round-table')).toBeNull();
  expect(textsIn('.simple-facts dd')).toEqual(['Hearts', 'Spades', '0 of 1']);
});
