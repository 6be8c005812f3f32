import { expect, test } from 'vitest';
import { range, sum, type RandomBelow } from '../../shared/engine';
import { pick, seededBelow } from '../../shared/engine/test-kit';
import { caseCount } from '../../testing/case-count';
import { BOT, Cabin, type CabinGame } from './test-cabin';

const PEOPLE = ['Åse', 'Ola', 'Per', 'Liv', 'Siv', 'Tor'];

/** Someone leaves, takes over a seat or comes late, or nothing happens. Nobody comes to a game twice. */
function comeOrGo(game: CabinGame, outside: string[], random: RandomBelow, hasDealLeft: boolean): void {
  const present = [...game.phones.keys()];
  const what = random(7);
  if (what < 2 && present.length > 1) game.leave(pick(present, random));
  const free = game.seats.findIndex((name) => name === null || name === BOT);
  if (outside.length === 0) return;
  if ((what === 1 || what === 2) && free >= 0) game.come(outside.pop()!, free);
  if (what === 3 && hasDealLeft) game.come(outside.pop()!, null, random(30));
}

async function playEvening(cabin: Cabin, random: RandomBelow): Promise<CabinGame[]> {
  const games = range(4).map(() => {
    const outside = PEOPLE.map((name) => [random(100), name] as const)
      .sort()
      .map(([, name]) => name);
    const names = [
      outside.pop()!,
      ...range(1 + random(2)).map(() => (random(4) === 0 ? BOT : outside.pop()!)),
    ];
    const game = cabin.start(names.join(' '), 2 + random(4));
    return { game, outside, lastRound: random(3) === 0 ? random(game.rounds) : game.rounds };
  });
  // The games are put aside and taken up again, so they end in another order than they began.
  for (const open = [...games]; open.length > 0;) {
    const turn = pick(open, random);
    const { game, outside, lastRound } = turn;
    if (game.dealtTo.length < lastRound) {
      await game.play(1, () => comeOrGo(game, outside, random, game.dealtTo.length < game.rounds));
      if (game.dealtTo.length < lastRound) comeOrGo(game, outside, random, true);
    } else {
      if (lastRound < game.rounds) await game.end();
      open.splice(open.indexOf(turn), 1);
    }
  }
  return games.map(({ game }) => game);
}

/** The rulings, worked out from who was dealt each round and the totals on the sheet. */
function plainCount(game: CabinGame) {
  const { totals } = game.snapshot.game!;
  const scored = game.dealtTo.length;
  const results = totals.flatMap((total, column) => {
    const names = game.dealtTo.map((seats) => seats[column]);
    const name = names.find(
      (one) => one && one !== BOT && 2 * names.filter((other) => other === one).length >= scored,
    );
    return name ? [{ name, total, hasWon: total === Math.max(...totals) }] : [];
  });
  const isLongEnough = 2 * scored >= game.rounds;
  return { game, results, isLongEnough, counts: isLongEnough && results.length >= 2 };
}

const byName = <Row extends { name: string }>(rows: readonly Row[]) =>
  [...rows].sort((a, b) => (a.name < b.name ? -1 : 1));

test('over random evenings, the podium, the evening, the series, the statistics and the exports agree with a plain count', async () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= caseCount(3, 60); seed++) {
    const cabin = new Cabin(100 * seed);
    const { book } = cabin;
    await book.ask({ type: 'start-series', name: 'Påske' });
    const games = (await playEvening(cabin, seededBelow(seed))).map(plainCount);
    const counted = games.filter(({ counts }) => counts);
    const tally = (among: typeof games) =>
      PEOPLE.map((name) => {
        const own = among.flatMap(({ results }) => results.filter((each) => each.name === name));
        return {
          name,
          games: own.length,
          wins: own.filter(({ hasWon }) => hasWon).length,
          points: sum(own.map(({ total }) => total)),
        };
      }).filter((row) => row.games > 0);

    for (const each of games) {
      const { game, results, isLongEnough, counts } = each;
      const status = counts ? 'counts' : isLongEnough ? 'practice' : 'broken-off';
      const winners = isLongEnough ? results.filter(({ hasWon }) => hasWon).map(({ name }) => name) : [];
      expect(
        [game.snapshot.result!.status, game.winners.filter((name) => PEOPLE.includes(name))],
        `podium ${seed}`,
      ).toEqual([status, winners]);
      const { players } = (await book.ask({ type: 'game', game: game.id })).game;
      expect(
        players.filter(({ isWinner }) => isWinner).map(({ name }) => name),
        `page ${seed}`,
      ).toEqual(game.winners);
      seen.add(status).add(`${Math.min(winners.length, 2)} winners`);
      if (game.snapshot.result!.takenOver.length > 0) seen.add('taken over');

      if (!isLongEnough || results.length === 0) continue;
      const together = games.filter(
        (other) =>
          other.isLongEnough &&
          other.counts === counts &&
          other.results.some(({ name }) => results.some((own) => own.name === name)),
      );
      const { standings } = (await book.holiday(game.id)).evening!;
      expect(byName(standings.filter(({ isBot }) => !isBot)), `evening ${seed}`).toMatchObject(
        byName(tally(together)),
      );
    }

    const rows = byName(tally(counted)).map(({ name, games, wins }) => ({ name, games, wins }));
    const series = await cabin.series();
    expect(byName(series.standings), `series ${seed}`).toMatchObject(rows);
    for (const { name, average, games } of series.standings) {
      const shares = counted.flatMap(({ results }) => {
        const own = results.find((each) => each.name === name);
        const beaten =
          own &&
          sum(results.map(({ total }) => (total < own.total ? 1 : total === own.total ? 0.5 : 0))) - 0.5;
        return beaten === undefined ? [] : beaten / (results.length - 1);
      });
      expect(average).toBeCloseTo((100 * sum(shares)) / games);
    }

    const dealt = games.flatMap(({ game }) => game.dealtTo.flat());
    const people = PEOPLE.filter((name) => dealt.includes(name)).map((name) => {
      const { games = 0, wins = 0 } = rows.find((row) => row.name === name) ?? {};
      return [name, { games, wins, rounds: dealt.filter((each) => each === name).length }];
    });
    expect(await cabin.people(), `statistics ${seed}`).toEqual(Object.fromEntries(people));

    const other = new Cabin();
    for (const { game } of [...games, ...games]) await other.book.importText(await book.exportText(game.id));
    expect([await other.people(), (await other.series()).standings], `exports ${seed}`).toEqual([
      await cabin.people(),
      series.standings,
    ]);
  }
  expect([...seen].sort()).toEqual([
    '0 winners',
    '1 winners',
    '2 winners',
    'broken-off',
    'counts',
    'practice',
    'taken over',
  ]);
});
