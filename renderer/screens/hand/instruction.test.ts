import { beforeEach, expect, test } from 'vitest';
import type { Snapshot } from '../../../shared/protocol';
import { HINT_REASONS } from '../../../shared/protocol/hint';
import { snapshotsSeen, StagedGame } from '../../../testing/stage';
import { speakInTest } from '../../../testing/texts';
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
    'Your turn! You must follow suit: tap the two of spades.',
    'Kari takes the trick.',
    'Waiting for Kari to start the trick.',
    'Your last card plays itself.',
    'Kari takes the trick.',
    'The cards will be dealt in a moment.',
  ]);
});

test.each([
  [['AS KS QS', '2S 3S 9H'], 'Your turn! Play one of your spades.'],
  [['AS KS QS', '2D 3D 9H'], 'Your turn! You have no spades, so any card will do.'],
])('with a choice of cards, the sentence names the suit led', async (hands, sentence) => {
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules: { peak: 3, ladder: 'down' }, hands });
  await game.playTo('last-card');
  expect(said(game.seenBy(1))).toBe(sentence);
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
