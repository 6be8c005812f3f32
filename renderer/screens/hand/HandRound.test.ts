// @vitest-environment happy-dom
import { config } from '@vue/test-utils';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '../../../main/server/session';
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
  expect(textsIn('.instruction')).toEqual(['Bid again The sum may not be 1']);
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
  expect(textsIn('.instruction')[0]).toMatch(/^Not yet/);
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

const onTable = () => document.querySelector<HTMLElement>('[data-player="1"] .spot [data-card]');
const inHand = () =>
  [...document.querySelectorAll<HTMLElement>('[data-slot]')].map(({ dataset }) => dataset.slot);

/** Keeps what the page sends from the table, until the function that it gives is called. */
function holdMessages() {
  const held: (() => void)[] = [];
  const { receive } = Session.prototype;
  const spy = vi.spyOn(Session.prototype, 'receive').mockImplementation(function (this: Session, text) {
    held.push(() => receive.call(this, text));
  });
  onTestFinished(() => spy.mockRestore());
  return async () => {
    spy.mockRestore();
    held.forEach((deliver) => deliver());
    await pass(0);
  };
}

test('a card is on the table before the host answers, looks unsent after a moment, and then stays', async () => {
  const game = await sitAsOla(['AS KS', '2S 9H']);
  await game.playTo('last-card');
  const deliver = holdMessages();
  await tap('two of spades');
  const card = onTable();
  expect([card?.dataset.card, inHand(), heldBy(game).length]).toEqual(['2S', ['9H'], 2]);
  expect(document.querySelector('.is-your-turn, .is-unsent')).toBeNull();
  await pass(1000);
  expect(card!.closest('.is-unsent')).not.toBeNull();
  expect(textsIn('.instruction')).toEqual(['Not sent yet']);

  await deliver();
  expect([onTable(), inHand(), heldBy(game)]).toEqual([card, ['9H'], ['9H']]);
  expect(document.querySelector('.is-unsent')).toBeNull();
});

test('a card that the host refuses comes back with the reason', async () => {
  const game = await sitAsOla(['AS KS', '2S 9H']);
  await game.playTo('last-card');
  game.store.problem = 'disk-full';
  await tap('two of spades');
  expect([onTable(), inHand().sort(), lifted()]).toEqual([null, ['2S', '9H'], undefined]);
  expect(textsIn('.toast.problem')).toHaveLength(1);
});

test('a bid is drawn before the host answers', async () => {
  const game = await sitAsOla(['AS KS', '2S 9H']);
  const deliver = holdMessages();
  await tap('2');
  expect([textsIn('.bid-grid [aria-pressed="true"]'), textsIn('.instruction')]).toEqual([
    ['2'],
    ['You bid 2'],
  ]);
  expect(document.querySelector('.own-seat .seat-sealed')).not.toBeNull();
  expect(game.seenBy(1).game!.round!.sealedBid).toBeNull();
  await deliver();
  expect(game.seenBy(1).game!.round!.sealedBid).toBe(2);
});

test('a hand of ten has at most 50 elements, and another player’s card leaves it and the header alone', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per', 'Åse', 'Tor'], rules: { ladder: 'down' } });
  await game.playTo(() => game.host.snapshot.game?.round?.trick.length === 1);
  const updated: string[] = [];
  config.global.mixins.push({
    updated() {
      updated.push(this.$.type.__name);
    },
  });
  onTestFinished(() => void config.global.mixins.pop());
  await openPage(game, 4);
  expect(inHand()).toHaveLength(10);
  expect(document.querySelectorAll('.hand-cards, .hand-cards *').length).toBeLessThanOrEqual(50);

  updated.length = 0;
  game.step();
  await shown();
  expect(game.round.trick).toHaveLength(2);
  expect(updated).toContain('HandRound');
  expect(
    updated.filter((name) => /HandCards|PlayingCard|RoundHeading|OwnSeat|IconButton/.test(name)),
  ).toEqual([]);
  expect(updated.filter((name) => name === 'TableSeat')).toHaveLength(2);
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
