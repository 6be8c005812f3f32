import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lacks, sharedPath } from '../../scripts/testing/needs';
import { buildSheet, choiceFor, FULL_DECK, roundScore, STANDARD_RULES, startGame, viewFor } from './index';
import type { Card, Game, Rules, Suit } from './index';
import { after } from './test-kit';

interface OracleRound {
  players: number;
  cards: number;
  trump: Suit;
  turned?: Card;
  hands: Card[][];
  bids?: number[];
  plays: [seat: number, card: Card, legal?: Card[]][];
  trickWinners: number[];
  tricks: number[];
  points?: number[];
  pointsMissScoresTricks?: number[];
}

const linesOf = (file: string) => readFileSync(sharedPath('oracle', file), 'utf8').trim().split('\n');
const roundsOf = (file: string) => linesOf(file).map((line) => JSON.parse(line) as OracleRound);

/** Plays the round through the real reducer. The game is set up directly, since some rounds have nine seats. */
function replay(oracle: OracleRound): Game {
  const { players, cards, trump, hands, plays } = oracle;
  const rules: Rules = { ...STANDARD_RULES, hook: 'none' };
  const firstDealer = (plays[0]![0] + players - 1) % players;
  const table = {
    players,
    startedWith: players,
    seating: [...hands.keys()],
    firstDealer,
    dealer: firstDealer,
  };
  let game: Game = { ...startGame(rules, 2, 0), ...table, plan: [{ cards, trump }] };
  game = after(game, { type: 'deal', hands, turned: null });
  for (const seat of hands.keys()) game = after(game, { type: 'bid', seat, bid: oracle.bids?.[seat] ?? 0 });
  game = after(game, { type: 'reveal' });
  for (const [seat, card, legal] of plays) {
    const inDeckOrder = (list: readonly unknown[]) => FULL_DECK.filter((each) => list.includes(each));
    const choice = choiceFor(game, seat);
    if (legal) expect(inDeckOrder(choice?.kind === 'card' ? choice.options : [])).toEqual(inDeckOrder(legal));
    game = after(game, { type: 'play', seat, card });
  }
  expect(game.round!.finishedTricks.map(({ winner }) => winner)).toEqual(oracle.trickWinners);
  expect(game.results[0]!.tricks).toEqual(oracle.tricks);
  return game;
}

describe.skipIf(lacks('shared'))('other programs agree', () => {
  test('on the legal cards, winners and both scorings of OpenSpiel’s 600 rounds', () => {
    const rounds = roundsOf('openspiel-rounds.jsonl');
    expect(rounds).toHaveLength(600);
    const missScoresTricks = { ...STANDARD_RULES.scoring, miss: 'tricks' } as const;
    for (const oracle of rounds) {
      expect(viewFor(replay(oracle), null).totals).toEqual(oracle.points);
      expect(
        oracle.bids!.map((bid, seat) => roundScore(missScoresTricks, bid, oracle.tricks[seat]!)),
      ).toEqual(oracle.pointsMissScoresTricks);
    }
  });

  test('on the 37 rounds that people played on OhHellWeb', () => {
    const rounds = roundsOf('recorded-rounds.jsonl');
    expect(rounds).toHaveLength(37);
    rounds.forEach(replay);
  });

  test('on the 144 rows of a sheet with squared hits and growing penalties', () => {
    const rows = linesOf('recorded-scores.csv')
      .slice(1)
      .map((line) => line.split(',').map(Number));
    const results = [...new Set(rows.map(([round]) => round))].map((round) => {
      const own = rows.filter((row) => row[0] === round);
      const [bids, tricks] = [own.map((row) => row[3]!), own.map((row) => row[4]!)];
      return { cards: own[0]![1]!, trump: null, dealer: 0, bids, tricks, changed: null, carried: false };
    });
    const scoring = { ...STANDARD_RULES.scoring, squared: true, miss: 'growing', penalty: 5 } as const;
    const sheet = buildSheet(scoring, results[0]!.bids.length, results);
    expect(rows).toHaveLength(144);
    expect(sheet.rows.flatMap(({ cells }) => cells.map((cell) => [cell!.points, cell!.total]))).toEqual(
      rows.map((row) => row.slice(5)),
    );
  });
});
