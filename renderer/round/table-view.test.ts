import { expect, test } from 'vitest';
import type { Snapshot } from '../../shared/protocol';
import { StagedGame } from '../../testing/stage';
import { speakInTest } from '../../testing/texts';
import { aroundOval } from './seating/arrangement';
import { tableView, type TableView } from './table-view';
import { seatSentence, tricksTone } from './wording';

const staged = (rules = {}) =>
  new StagedGame({
    names: ['Kari', 'Ola'],
    rules: { peak: 2, ladder: 'down', ...rules },
    hands: ['AS KS', '2S 9H'],
    bids: [2, 0],
  });
const viewOf = (snapshot: Snapshot, before?: TableView) => tableView(snapshot, snapshot.game!.round!, before);

test('a bid is sealed, shown, struck and changed, and the tricks are counted from the first card', async () => {
  const game = staged();
  const kari = () => viewOf(game.seenBy(0)).seats[0]!;
  await game.playTo('bidding');
  expect(kari()).toMatchObject({ bid: null, awaited: 'bid', isYou: true, willLead: true });
  await game.playTo('count');
  expect(kari().bid).toEqual({ bid: null, from: null, struck: false });
  await game.playTo('reveal');
  expect(kari().bid).toEqual({ bid: 2, from: null, struck: false });
  await game.playTo('change');
  expect(kari()).toMatchObject({ bid: { bid: 2, struck: true }, awaited: 'turn' });
  game.bidFor(0, 1);
  await game.playTo('lead');
  expect(kari()).toMatchObject({ bid: { bid: 1, from: 2, struck: false }, taken: null });
  await game.playTo('last-card');
  expect(kari()).toMatchObject({
    taken: 0,
    hasLed: true,
    willLead: false,
    isWinning: true,
    tookTrick: false,
  });
});

test('nobody is awaited during a pause', async () => {
  const game = staged();
  await game.playTo('lead');
  game.host.send({ type: 'pause', paused: true });
  expect(viewOf(game.seenBy(0)).seats.map(({ awaited }) => awaited)).toEqual([undefined, undefined]);
});

test('the last trick stays on the table, with its winner marked, before any score shows', async () => {
  const game = staged();
  await game.playTo(({ game }) => game?.round?.phase === 'done');
  expect(viewOf(game.seenBy(0)).seats).toMatchObject([
    { standing: { total: 0 }, isWinning: true, tookTrick: true, score: undefined },
    { standing: { total: 0 }, isWinning: false, played: '9H', hasLed: false, score: undefined },
  ]);
  await game.playTo('round');
  const { scene, seats } = viewOf(game.seenBy(0));
  expect(scene).toBe('score');
  expect(seats[1]).toMatchObject({ standing: { total: 10, leads: true }, score: { hit: true, points: 10 } });
});

test('a seat that did not change is the same object, and the others are put in words', async () => {
  speakInTest('en');
  const game = staged({ hook: 'none' });
  await game.playTo('last-card');
  const before = viewOf(game.seenBy(0));
  expect(viewOf(game.seenBy(0), before).seats[1]).toBe(before.seats[1]);
  expect(before.seats.map(tricksTone)).toEqual(['short', 'exact']);
  expect(seatSentence(before.seats[1]!)).toBe('0 of 0 tricks taken. Dealer. 0 points');
});

test('whoever is put at the bottom gets the first place of the oval', async () => {
  const game = staged();
  await game.playTo('bidding');
  const room = { width: 1728, height: 972, windowWidth: 1920, windowHeight: 1080, rem: 16 };
  const [first, second] = aroundOval(viewOf(game.seenBy(0)), 0, room).seats;
  expect(aroundOval(viewOf(game.seenBy(0)), 1, room).seats).toEqual([second, first]);
});
