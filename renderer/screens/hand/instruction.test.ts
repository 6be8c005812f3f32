import { beforeEach, expect, test } from 'vitest';
import type { Snapshot } from '../../../shared/protocol';
import { HINT_REASONS } from '../../../shared/protocol/hint';
import { snapshotsSeen, StagedGame } from '../../../testing/stage';
import { speakInTest } from '../../../testing/texts';
import { tableView } from '../../round/table-view';
import { cardRefusal, instruction, ownTask, type Words } from './instruction';

beforeEach(() => void speakInTest('en'));

const twoCards = {
  names: ['Kari', 'Ola'],
  rules: { peak: 2, ladder: 'down' },
  hands: ['AS KS', '2S 9H'],
  bids: [2, 0],
  rounds: 1,
} as const;
const seenBy = (viewer: number) => snapshotsSeen({ ...twoCards, viewer }).slice(1);
const inOneLine = (words: Words | null) =>
  words && [words.headline, words.detail].filter(Boolean).join(' / ');
const ownSeat = (snapshot: Snapshot) =>
  tableView(snapshot, snapshot.game!.round!).seats.find(({ isYou }) => isYou)!;
const said = (snapshot: Snapshot) =>
  inOneLine(instruction(snapshot, snapshot.game!.round!, ownSeat(snapshot).score));

test('a few words say what to do, or who is waited for, all through a round', () => {
  expect(seenBy(1).map(said).filter(Boolean)).toEqual([
    'How many tricks? / Pick a number',
    'How many tricks? / Pick a number',
    'You bid 0',
    'You bid 0',
    'Kari must bid again',
    'Kari leads',
    'Your turn / Follow spades',
    'Kari takes the trick',
    'Kari leads',
    'The last card plays itself',
    'Kari takes the trick',
    'You made it! / +10 points',
  ]);
});

test('the player’s own line says what their bid asks of them', () => {
  const tasks = (viewer: number, bids: number[]) => {
    const seen = snapshotsSeen({ ...twoCards, rules: { ...twoCards.rules, hook: 'none' }, bids, viewer });
    return [...new Set(seen.slice(1).flatMap((snapshot) => ownTask(ownSeat(snapshot)) ?? []))];
  };
  expect(tasks(0, [2, 0])).toEqual(['Needs 2', 'Needs 1 more', 'Take no more!']);
  expect(tasks(0, [0, 2])).toEqual(['Take none!', 'Too many']);
  expect(tasks(1, [0, 2])).toEqual(['Needs 2', 'Too few left']);
});

test.each([
  [['AS KS QS', '2S 3S 9H'], 'Your turn / Follow spades'],
  [['AS KS QS', '2D 3D 9H'], 'Your turn / No spades: play any'],
])('with a choice of cards, the sentence names the suit led', async (hands, sentence) => {
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules: { peak: 3, ladder: 'down' }, hands });
  await game.playTo('last-card');
  expect(said(game.seenBy(1))).toBe(sentence);
});

test('a sealed bid may be changed, and a forced change gives its reason', async () => {
  const [, sealed, , , hooked] = seenBy(0);
  expect(said(sealed!)).toBe('Waiting for Ola. You can still change your bid');
  const game = new StagedGame(twoCards);
  await game.playTo('last-bid');
  await game.players[1]!.drop();
  expect(said(game.seenBy(0))).toBe('Waiting for Ola, who is away');
  expect(said(hooked!)).toBe('Bid again / The sum may not be 2');
});

test('a card that cannot be played says why', () => {
  const [bidding, , , , , waiting, following] = seenBy(1);
  const why = (snapshot: Snapshot, card: '9H' | '2S') =>
    inOneLine(cardRefusal(snapshot, snapshot.game!.round!, card));
  expect(why(bidding!, '2S')).toBe('Bid first / Pick a number');
  expect(why(waiting!, '2S')).toBe('Not yet / Kari leads');
  expect(why(following!, '9H')).toBe('Not that one / You must follow spades');
  expect(why(following!, '2S')).toBeNull();
});

test.each(['en', 'nb'] as const)('every reason for a hint names its card in %s', (language) => {
  for (const reason of HINT_REASONS) {
    expect(speakInTest(language)(`hand.hint.reasons.${reason}`, { card: 'CARD' })).toMatch(/^CARD.{10,}\.$/);
  }
});
