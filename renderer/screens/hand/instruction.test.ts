import { beforeEach, expect, test } from 'vitest';
import type { Snapshot } from '../../../shared/protocol';
import { HINT_REASONS } from '../../../shared/protocol/hint';
import { snapshotsSeen, StagedGame } from '../../../testing/stage';
import { speakInTest } from '../../../testing/texts';
import { handSlots } from '../../round/hand-slots';
import { cardRefusal, instruction } from './instruction';

beforeEach(() => void speakInTest('en'));

const twoCards = {
  names: ['Kari', 'Ola'],
  rules: { peak: 2, ladder: 'down' },
  hands: ['AS KS', '2S 9H'],
  bids: [2, 0],
  rounds: 1,
} as const;
const seenBy = (viewer: number) => snapshotsSeen({ ...twoCards, viewer }).slice(1);
const said = (snapshot: Snapshot) => instruction(snapshot, snapshot.game!.round!);

test('one sentence says what to do, or who is waited for, all through a round', () => {
  expect(seenBy(1).map(said)).toEqual([
    'How many tricks will you take? Choose a number.',
    'How many tricks will you take? Choose a number.',
    'One, two, three!',
    '2 bid on 2 tricks: the bids add up.',
    'The bids add up, so Kari must bid again.',
    'Waiting for Kari to start the trick.',
    'Your turn! Play one of your spades.',
    'Kari takes the trick.',
    'Waiting for Kari to start the trick.',
    'Your turn! You have no spades, so any card will do.',
    'Kari takes the trick.',
    'The cards will be dealt in a moment.',
  ]);
});

test('a sealed bid may be changed, and a forced change gives its reason', async () => {
  const [, sealed, , , hooked] = seenBy(0);
  expect(said(sealed!)).toBe('Waiting for Ola to bid. You can still change your bid.');
  const game = new StagedGame(twoCards);
  await game.playTo('last-bid');
  await game.players[1]!.drop();
  expect(said(game.seenBy(0))).toBe('Waiting for Ola, who is away. You can still change your bid.');
  expect(said(hooked!)).toBe('The bids may not add up to 2, so you must choose a new number.');
});

test('a card that cannot be played says why', () => {
  const [bidding, , , , , waiting, following] = seenBy(1);
  const why = (snapshot: Snapshot, card: '9H' | '2S') => cardRefusal(snapshot, snapshot.game!.round!, card);
  expect(why(bidding!, '2S')).toBe('Bid first: choose the number of tricks you will take.');
  expect(why(waiting!, '2S')).toBe('Not yet. Waiting for Kari to start the trick.');
  expect(why(following!, '9H')).toBe('You must follow suit: play one of your spades.');
  expect(why(following!, '2S')).toBeNull();
});

test.each(['en', 'nb'] as const)('every reason for a hint names its card in %s', (language) => {
  for (const reason of HINT_REASONS) {
    expect(speakInTest(language)(`hand.hint.reasons.${reason}`, { card: 'CARD' })).toMatch(/^CARD.{10,}\.$/);
  }
});

test('the hand keeps the places of the deal', () => {
  const rounds = snapshotsSeen({
    names: ['A', 'B', 'C'],
    rules: { peak: 17, ladder: 'down' },
    rounds: 1,
  }).flatMap(({ game }) => game?.round ?? []);
  for (const round of rounds) {
    const slots = handSlots(round, 0);
    expect(slots.map(({ card }) => card)).toEqual(rounds[0]!.hand);
    expect(slots.filter(({ isHeld }) => isHeld).map(({ card }) => card)).toEqual(round.hand);
  }
});
