import { expect, test } from 'vitest';
import type { Snapshot } from '../../shared/protocol';
import { StagedGame } from '../../testing/stage';
import { speakInTest } from '../../testing/texts';
import { tableView, type OwnMove, type TableView } from './table-view';
import { seatSentence, tricksTone } from './wording';

const staged = (rules = {}) =>
  new StagedGame({
    names: ['Kari', 'Ola'],
    rules: { peak: 2, ladder: 'down', ...rules },
    hands: ['AS KS', '2S 9H'],
    bids: [2, 0],
  });
const viewOf = (snapshot: Snapshot, before?: TableView) => tableView(snapshot, snapshot.game!.round!, before);

test('a bid is sealed, shown, struck and changed, and its fingers stay until the first card', async () => {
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
  expect(kari()).toMatchObject({ bid: { bid: 1, from: 2, struck: false }, fist: 'open', taken: 0 });
  await game.playTo('last-card');
  expect(kari()).toMatchObject({
    taken: 0,
    fist: undefined,
    willLead: false,
    laid: { isLed: true, isWinning: true },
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
    { standing: undefined, laid: { isWinning: true }, tookTrick: true, score: undefined },
    { standing: undefined, laid: { card: '9H', isWinning: false, isLed: false }, score: undefined },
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
  expect(seatSentence(before.seats[1]!)).toBe('0 of 0 tricks taken. Dealer');
});

test('the viewer’s own move is drawn before the host answers, and a sealed bid only as a fist', async () => {
  const game = staged({ hook: 'none' });
  const kari = (own: OwnMove) => tableView(game.seenBy(0), game.seenBy(0).game!.round!, null, own).seats[0]!;
  await game.playTo('bidding');
  expect(kari({ bid: 2 })).toMatchObject({ bid: { bid: null }, awaited: undefined });
  await game.playTo('lead');
  expect(kari({ card: 'KS' })).toMatchObject({ laid: { card: 'KS', isWinning: true }, awaited: undefined });
  expect(kari({ card: 'KS', unsent: true }).laid?.isUnsent).toBe(true);
  game.sendFor(0, { type: 'play', prompt: game.seenBy(0).prompt!.id, card: 'KS' });
  expect(kari({ card: 'KS', unsent: true })).toEqual(kari({}));
});

test('only in the last rounds are those who can still win singled out', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Åse'], rules: { peak: 4 } });
  const hopeful = () => viewOf(game.seenBy(0)).seats.filter(({ standing }) => standing?.canWin);
  await game.playTo('lead', 5);
  expect(hopeful()).toEqual([]);
  await game.playTo('lead', 8);
  const best = Math.max(...game.host.snapshot.game!.totals);
  const inReach = game.host.snapshot.game!.totals.filter((total) => total + 11 >= best);
  expect(hopeful().map(({ standing }) => standing!.total)).toEqual(inReach);
});
