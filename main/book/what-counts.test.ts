import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../shared/engine';
import { startRecord, writeRecord, type GameEvent, type GameRecord } from '../../shared/record';
import { dealtGame, padGame, withEvents } from '../../shared/record/test-kit';
import { factsOf, storyOf } from '../../shared/story';
import { sheetToCarry } from '../../renderer/desktop/last-sheet';
import { TestTable } from '../../testing/table';
import { Cabin, HOUR } from './test-cabin';
import { bookWith } from './test-kit';

const FIRST_HITS = '1 1 / 1 0';
const SECOND_HITS = '1 1 / 0 1';

/** Åse and Bjørn on a pad of four one-card rounds. A string is a round, and anything else an event. */
function pad(steps: readonly (string | GameEvent)[], start = {}): GameRecord {
  const blank = padGame([], { names: 2, rules: { hands: [1, 1, 1, 1] }, ...start });
  return steps.reduce<GameRecord>((record, step) => {
    if (typeof step !== 'string') return withEvents(record, step);
    const round = record.game.results.length;
    return withEvents(
      record,
      ...padGame([step], { names: record.players.length }).events.map((event) => ({ ...event, round })),
    );
  }, blank);
}

const handOver = (player: number, name: string) =>
  ({ type: 'rename', player, name, bot: null, newPerson: true }) as const;
const END = { type: 'end' } as const;
const wins = async (book: ReturnType<typeof bookWith>) =>
  Object.fromEntries(
    (await book.ask({ type: 'statistics' })).players.map(({ name, games, wins }) => [
      name,
      `${wins} of ${games}`,
    ]),
  );

describe('a round belongs to whoever had the seat when it was dealt', () => {
  async function handedOverInLastRounds() {
    const cabin = new Cabin();
    const game = await cabin.start('Åse Ola', 6).play(4);
    await game.play(1, () => game.leave('Åse').come('Liv', 0));
    return { cabin, game: await game.play() };
  }

  test('in the hit rates, also of a game that is exported', async () => {
    const { cabin, game } = await handedOverInLastRounds();
    const other = new Cabin();
    await other.book.importText(await cabin.book.exportText(game.id));
    for (const each of [cabin, other])
      expect(await each.people()).toMatchObject({
        Åse: { rounds: 5, games: 1 },
        Liv: { rounds: 1, games: 0 },
      });
  });

  test('on the pad too, and in a game that does not count', async () => {
    const book = bookWith([pad([FIRST_HITS, handOver(0, 'Liv'), SECOND_HITS])]);
    const other = bookWith();
    await other.importText(await book.exportText('test-game'));
    const { players } = await other.ask({ type: 'statistics' });
    expect(players.map(({ name, byHandSize }) => [name, byHandSize[0]!.hits, byHandSize[0]!.rounds])).toEqual(
      [
        ['Åse', 1, 1],
        ['Liv', 0, 1],
        ['Bjørn', 1, 2],
      ],
    );
  });

  test('in the review, which judges only a person’s own choices', async () => {
    const { cabin, game } = await handedOverInLastRounds();
    const reviewFor = (seat: number | null) =>
      vi.waitUntil(async () => (await cabin.book.ask({ type: 'review', game: game.id, seat })).players);
    const rows = (await reviewFor(null)).map((each) => [
      each.name,
      each.hits + each.missesWithMistake + each.missesWithoutMistake,
      each.standInRounds,
    ]);
    expect(rows).toEqual([
      ['Åse', 5, 1],
      ['Liv', 1, 0],
      ['Ola', 6, 0],
    ]);
    expect(await reviewFor(0)).toMatchObject([{ name: 'Liv' }]);
  });

  test('in the awards, where a latecomer’s starting score has led no earlier round', async () => {
    const game = await new Cabin().start('Åse Ola', 6).play(5);
    await game.come('Liv', null, 500).play();
    const { kind, n } = storyOf(factsOf(game.snapshot)!).awards[2]!;
    expect(['company', 'best-round', 'lone']).toContain(kind);
    expect(n).toBeLessThan(2);
  });
});

describe('a result is a person’s when at least half of the scored rounds are theirs', () => {
  test('coming for the last round gains nothing and costs nothing', async () => {
    const cabin = new Cabin();
    await cabin.book.ask({ type: 'start-series', name: 'Påske' });
    for (const points of [500, -500])
      await (await cabin.start('Åse Ola').play(3)).come('Liv', null, points).play();
    expect((await cabin.people()).Liv).toEqual({ games: 0, wins: 0, rounds: 2 });
    expect((await cabin.series()).standings.map(({ name }) => name).sort()).toEqual(['Ola', 'Åse']);
  });

  test('one who is let in and never dealt a card has no game', async () => {
    const cabin = new Cabin();
    await (await cabin.start('Åse Ola').play(3)).come('Liv', null).end();
    expect(Object.keys(await cabin.people()).sort()).toEqual(['Ola', 'Åse']);
  });

  test('of two with half of one column each, it is the first one’s', async () => {
    const book = bookWith([pad([FIRST_HITS, FIRST_HITS, handOver(0, 'Liv'), FIRST_HITS, FIRST_HITS])]);
    expect(await wins(book)).toEqual({ Åse: '1 of 1', Bjørn: '0 of 1', Liv: '0 of 0' });
  });

  test('nobody is told that they can still win with too few rounds for a result', async () => {
    const game = await new Cabin().start('Åse Ola', 8).play(6);
    await game.come('Liv', null, 500).play(1);
    expect(storyOf(factsOf(game.snapshot)!).contenders).toBeNull();
  });
});

test('leaving after that changes nothing: the column stays theirs, win or lose', async () => {
  const outcomes = new Set<number>();
  for (const name of ['Åse', 'Ola', 'Per']) {
    const cabin = new Cabin();
    const game = await cabin.start('Åse Ola Per').play(3);
    await game.play(1, () => game.leave(name));
    const isWin = Number(game.winners.includes(name));
    expect((await cabin.people())[name]).toEqual({ games: 1, wins: isWin, rounds: 4 });
    expect((await cabin.book.ask({ type: 'statistics' })).players.filter(({ isBot }) => isBot)).toEqual([]);
    outcomes.add(isWin);
  }
  expect(outcomes.size).toBe(2);
});

test('nor does carrying the game over to another host after that', async () => {
  const game = await new Cabin().start('Åse Ola Per').play(3);
  const { host } = new TestTable();
  host.send(sheetToCarry(game.leave('Åse').snapshot)!.request);
  expect(host.snapshot.players[0]).toMatchObject({ kind: 'bot', left: true });
  host.send({ type: 'end-game' });
  expect(host.snapshot.players[0]).toMatchObject({ name: 'Åse', kind: 'human' });
  expect(host.snapshot.result).toMatchObject({ status: 'counts', withoutResult: [] });
});

test('a sheet that is carried over keeps each round with the one who was dealt it', async () => {
  const game = await new Cabin().start('Åse Ola', 8).play(3);
  await game.play(1, () => game.leave('Åse'));
  await game.play(1, () => game.come('Liv', 0));
  await game.play(1);
  const table = new TestTable();
  const { request } = sheetToCarry(game.snapshot)!;
  const offSheet = request.otherHolders!.map((holder) => ({ ...holder, rounds: [6] }));
  expect(table.host.ask({ ...request, otherHolders: offSheet })).toBe('bad-sheet');
  table.host.send(request);
  expect(table.host.snapshot.result).toEqual(game.snapshot.result);
  table.host.send({ type: 'end-game' });
  expect(table.host.snapshot.players[0]!.name).toBe('Åse');
  const { players } = await bookWith([table.record]).ask({ type: 'statistics' });
  expect(
    Object.fromEntries(players.map(({ name, games, byHandSize }) => [name, [games, byHandSize[0]!.rounds]])),
  ).toEqual({ Åse: [1, 4], Liv: [0, 1], Ola: [1, 6] });
});

describe('a game counts with two people’s results, and at least half of its rounds', () => {
  test.each([
    [0, 'broken-off', []],
    [1, 'broken-off', []],
    [2, 'counts', [expect.objectContaining({ name: 'Åse' })]],
  ])('ended after %i of 4 rounds, it is %s', async (rounds, status, winners) => {
    const book = bookWith([pad([...range(rounds).map(() => FIRST_HITS), END])]);
    const { games, front } = await book.ask({ type: 'list', front: true });
    expect(games[0]!.status).toBe(status);
    expect(games[0]!.players.filter(({ isWinner }) => isWinner)).toEqual(winners);
    expect(front!.records.length > 0).toBe(status === 'counts');
  });

  test('games alone against bots give no title or record, but make an evening of their own', async () => {
    const cabin = new Cabin();
    await cabin.start('Åse bot').play();
    const { id } = await cabin.start('Åse bot').play();
    expect(await cabin.book.ask({ type: 'list', front: true })).toMatchObject({
      games: [{ status: 'practice' }, { status: 'practice' }],
      front: { leader: null, records: [] },
    });
    expect(await cabin.people()).toEqual({ Åse: { games: 0, wins: 0, rounds: 8 } });
    expect((await cabin.book.holiday(id)).evening).toMatchObject({ games: 2 });
  });

  test('other games neither make nor break a run of wins', async () => {
    const on = (day: number) => ({ id: `game-on-${day}`, startedAt: `2025-07-0${day}T12:00:00Z` });
    const book = bookWith([
      pad([FIRST_HITS, FIRST_HITS, END], on(1)),
      pad([SECOND_HITS, END], on(2)),
      pad([FIRST_HITS, END], on(3)),
      pad([FIRST_HITS, FIRST_HITS, END], on(4)),
    ]);
    expect((await book.ask({ type: 'list', front: true })).front!.records.at(-1)).toMatchObject({
      kind: 'streak',
      value: 2,
    });
  });
});

test('a win is first place on the sheet, and no person wins when that is nobody’s result', async () => {
  const cabin = new Cabin();
  await cabin.book.ask({ type: 'start-series', name: 'Påske' });
  const game = await (await cabin.start('Åse Ola').play(3)).come('Liv', null, 500).play();
  expect(game.snapshot.result).toMatchObject({ status: 'counts', winners: [], withoutResult: [2] });
  const rows = [
    ...Object.values(await cabin.people()),
    ...(await cabin.series()).standings,
    ...(await cabin.book.holiday(game.id)).evening!.standings,
  ];
  expect(rows.map(({ wins }) => wins)).toEqual(range(7).fill(0));
});

describe('a game is one game', () => {
  const played = pad([FIRST_HITS, FIRST_HITS, SECOND_HITS, END]);

  test('when the export from before it was mended comes back, and the host can swap that in', async () => {
    const book = bookWith([played]);
    const old = await book.exportText('test-game');
    book.put(
      pad([
        FIRST_HITS,
        FIRST_HITS,
        ...range(5).map(() => ({ type: 'undo' }) as const),
        SECOND_HITS,
        SECOND_HITS,
        END,
      ]),
    );
    await book.ask({ type: 'move', game: 'test-game', name: 'Jul' });
    const { game, outcome } = await book.importText(old);
    expect([outcome, await wins(book)]).toEqual(['beside', { Åse: '0 of 1', Bjørn: '1 of 1' }]);
    expect((await book.ask({ type: 'game', game })).game).toMatchObject({
      status: 'other-version',
      countedVersion: 'test-game',
    });
    await book.ask({ type: 'choose-version', game });
    expect(await wins(book)).toEqual({ Åse: '1 of 1', Bjørn: '0 of 1' });
    expect((await book.ask({ type: 'champions' })).series).toMatchObject([
      { name: 'Jul', games: 1, standings: [{ name: 'Åse' }, {}] },
    ]);
  });

  test('and a copy from before the last round was undone does not bring that round back', async () => {
    const book = bookWith([pad([FIRST_HITS, FIRST_HITS, { type: 'undo' }])]);
    const text = await bookWith([pad([FIRST_HITS, FIRST_HITS])]).exportText('test-game');
    await book.importText(text);
    expect((await book.ask({ type: 'game', game: 'test-game' })).game).toMatchObject({
      status: 'unfinished',
      roundsDone: 1,
    });
  });

  test('when it is ended on two copies of the folder, where the copy that goes further replaces the book’s', async () => {
    const book = bookWith([pad([FIRST_HITS, SECOND_HITS, { ...END, at: '2025-07-01T13:00:00Z' }])]);
    expect(
      await book.importText(
        writeRecord(pad([FIRST_HITS, SECOND_HITS, { ...END, at: '2025-07-09T13:00:00Z' }])),
      ),
    ).toMatchObject({ outcome: 'known' });
    expect(
      await book.importText(writeRecord(pad([FIRST_HITS, SECOND_HITS, FIRST_HITS, FIRST_HITS]))),
    ).toMatchObject({ outcome: 'extended' });
    expect(await wins(book)).toEqual({ Åse: '1 of 1', Bjørn: '0 of 1' });
  });

  test.each([
    ['the lost host’s book', false],
    ['the book that carried it over', true],
  ])('when it is carried over, and %s takes in the other', async (_, isReversed) => {
    const lost = pad([FIRST_HITS, SECOND_HITS]);
    const { results, adjustments, seating, startedWith } = lost.game;
    const carried = { results, adjustments, seating, startedWith };
    const start = { id: 'carried-game', startedAt: '2025-07-01T13:00:00Z', carried };
    const both = [lost, pad([FIRST_HITS, FIRST_HITS], start)];
    const [own, other] = isReversed ? both.reverse() : both;
    const book = bookWith([own!]);
    await book.importText(writeRecord(other!));
    const { players } = await book.ask({ type: 'statistics' });
    expect(players[0]).toMatchObject({ name: 'Åse', games: 1, wins: 1, byHandSize: [{ rounds: 4 }] });
  });

  test('but an earlier game that began alike is another', async () => {
    const { results, adjustments, seating, startedWith } = pad([FIRST_HITS]).game;
    const start = {
      id: 'carried-game',
      startedAt: '2025-07-01T14:00:00Z',
      carried: { results, adjustments, seating, startedWith },
    };
    expect(await wins(bookWith([played, pad([FIRST_HITS, END], start)]))).toMatchObject({ Åse: '2 of 2' });
  });

  test('and a newer export with a corrected name replaces the book’s, but not the other way round', async () => {
    const corrected = withEvents(played, { type: 'rename', player: 0, name: 'Aase', bot: null });
    const [older, newer] = [
      await bookWith([played]).exportText('test-game'),
      await bookWith([corrected]).exportText('test-game'),
    ];
    const book = bookWith([played]);
    expect([(await book.importText(newer)).outcome, (await book.importText(older)).outcome]).toEqual([
      'extended',
      'known',
    ]);
    expect(await wins(book)).toEqual({ Aase: '1 of 1', Bjørn: '0 of 1' });
  });

  test('and an export by 1.1.0, which repeats a renamed latecomer’s animal, is known', async () => {
    const late = withEvents(dealtGame({ rounds: 1 }), {
      type: 'arrive',
      name: 'Liv',
      face: 'owl',
      seat: 0,
      points: 0,
    });
    const rename = { type: 'rename', player: 3, name: 'Siv', bot: null } as const;
    const exported = writeRecord(withEvents(late, { ...rename, face: 'owl' }));
    expect(await bookWith([withEvents(late, rename)]).importText(exported)).toMatchObject({
      outcome: 'known',
    });
  });

  test('whose export takes its note and series along, and drops nothing that the other book has written', async () => {
    const [here, there, both] = [bookWith([played]), bookWith(), bookWith([played])];
    await here.ask({ type: 'note', game: 'test-game', text: 'Strømmen gikk' });
    await here.ask({ type: 'move', game: 'test-game', name: 'Jul' });
    await both.ask({ type: 'note', game: 'test-game', text: 'Ribbe' });
    const text = await here.exportText('test-game');
    for (const book of [there, both, both]) await book.importText(text);
    expect((await there.ask({ type: 'list' })).games).toMatchObject([
      { note: 'Strømmen gikk', series: 'Jul' },
    ]);
    expect((await both.ask({ type: 'list' })).games).toMatchObject([
      { note: 'Ribbe · Strømmen gikk', series: 'Jul' },
    ]);
  });
});

describe('a game is dated by when its last round was first scored', () => {
  test('so one that was put aside yesterday is in tonight’s evening and series', async () => {
    const cabin = new Cabin();
    const first = await cabin.start('Åse Ola').play(2);
    cabin.pass(24);
    await cabin.book.ask({ type: 'start-series', name: 'Påske' });
    await cabin.start('Åse Ola').play();
    await first.play();
    expect(await cabin.book.holiday(first.id)).toMatchObject({ evening: { games: 2 }, series: { games: 2 } });
  });

  test('also after that round is undone and scored again, and in an export', async () => {
    const score = (at: string) => ({ type: 'score', round: 0, at }) as const;
    const { header, events } = padGame([FIRST_HITS], { names: 2 });
    const mended = withEvents(
      startRecord(header),
      ...events.slice(0, -1),
      score('2025-07-02T12:00:00Z'),
      { type: 'undo' },
      score('2026-01-05T12:00:00Z'),
    );
    const other = bookWith();
    await other.importText(await bookWith([mended]).exportText('test-game'));
    expect(Date.parse((await other.ask({ type: 'list' })).games[0]!.playedAt)).toBe(
      Date.parse('2025-07-02T12:00:00Z'),
    );
  });

  test('or else by its start, which correcting an old file does not change', async () => {
    const mended = withEvents(
      padGame([FIRST_HITS], { names: 2 }),
      { type: 'undo' },
      { type: 'score', round: 0, at: '2027-01-05T12:00:00Z' },
    );
    expect((await bookWith([mended]).ask({ type: 'statistics' })).yearsPlayed).toEqual([2025]);
  });

  test('in the host’s time zone, for the day and the year alike', async () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    onTestFinished(() => void vi.unstubAllEnvs());
    const book = bookWith([padGame([FIRST_HITS], { names: 2, startedAt: '2025-12-31T12:30:00Z' })]);
    const { playedAt } = (await book.ask({ type: 'list' })).games[0]!;
    expect(playedAt).toBe('2026-01-01T01:30:00+13:00');
    expect((await book.ask({ type: 'statistics' })).yearsPlayed).toEqual([2026]);
  });
});

describe('playing on never changes a crowned champion', () => {
  async function seriesWithGamePutAside() {
    const cabin = new Cabin();
    const aside = await cabin.start('Åse Ola').play(2);
    await cabin.book.ask({ type: 'start-series', name: 'Påske' });
    await cabin.start('Åse Ola').play();
    return { cabin, aside };
  }

  test('when a game that was running is finished, until the series is taken up again', async () => {
    const { cabin, aside } = await seriesWithGamePutAside();
    await cabin.book.ask({ type: 'end-series' });
    const crowned = await cabin.series();
    expect(await cabin.book.handle({ type: 'move', game: aside.id, name: 'Påske' })).toMatchObject({
      error: 'series-ended',
    });
    await aside.play();
    expect([await cabin.series(), (await cabin.book.holiday(aside.id)).series]).toEqual([crowned, crowned]);
    await cabin.book.ask({ type: 'start-series', name: 'Påske' });
    expect(await cabin.series()).toMatchObject({ isOpen: true, games: 2 });
  });

  test.each(['play', 'end'] as const)(
    'when the series has lapsed unseen, and they %s that game',
    async (what) => {
      const { cabin, aside } = await seriesWithGamePutAside();
      const { standings } = await cabin.series();
      cabin.pass(15 * 24);
      await aside[what]();
      expect(await cabin.series()).toMatchObject({ isOpen: false, games: 1, standings });
    },
  );

  test('when a pad’s early end is undone, though correcting its rounds does', async () => {
    const book = bookWith();
    await book.ask({ type: 'start-series', name: 'Påske' });
    const start = {
      startedAt: new Date(book.clock.now).toISOString(),
      rules: { hands: range(6).map(() => 1) },
    };
    const ended = [FIRST_HITS, FIRST_HITS, SECOND_HITS, END];
    const leaderAfter = async (...steps: readonly (string | GameEvent)[]) => {
      book.put(pad([...ended, ...steps], start));
      return (await book.ask({ type: 'champions' })).series[0]!.standings[0]?.name;
    };
    expect(await leaderAfter()).toBe('Åse');
    await book.ask({ type: 'end-series' });
    const undo = { type: 'undo' } as const;
    const playedOn = [undo, SECOND_HITS, SECOND_HITS];
    expect(await leaderAfter(undo)).toBe('Åse');
    expect(await leaderAfter(...playedOn, END)).toBe('Åse');
    const corrections = [0, 1].map(
      (player) => ({ type: 'tricks', round: 0, player, tricks: player }) as const,
    );
    expect(await leaderAfter(...playedOn, ...corrections)).toBe('Bjørn');
    expect(await leaderAfter(...playedOn, SECOND_HITS)).toBe('Åse');
    await book.ask({ type: 'start-series', name: 'Påske' });
    await book.ask({ type: 'end-series' });
    expect(await leaderAfter(...playedOn, SECOND_HITS)).toBe('Bjørn');
  });

  test('when rounds are added to a pad that was played to its end', async () => {
    const book = bookWith();
    await book.ask({ type: 'start-series', name: 'Påske' });
    const start = { startedAt: new Date(book.clock.now).toISOString(), rules: { hands: [1] } };
    const leaderAfter = async (...steps: readonly (string | GameEvent)[]) => {
      book.put(pad([FIRST_HITS, ...steps], start));
      return (await book.ask({ type: 'champions' })).series[0]!.standings[0]?.name;
    };
    expect(await leaderAfter()).toBe('Åse');
    await book.ask({ type: 'end-series' });
    const add = (round: number) => ({ type: 'add-round', round, cards: 1, trump: null }) as const;
    expect(await leaderAfter(add(1))).toBe('Åse');
    expect(await leaderAfter(add(1), SECOND_HITS, add(2), SECOND_HITS)).toBe('Åse');
  });

  test('when an old game that is in no series is imported', async () => {
    const { cabin } = await seriesWithGamePutAside();
    const startedAt = new Date(cabin.book.clock.now + HOUR).toISOString();
    cabin.pass(15 * 24);
    await cabin.book.importText(writeRecord(pad([FIRST_HITS, FIRST_HITS, END], { startedAt })));
    expect(await cabin.series()).toMatchObject({ games: 1 });
  });

  test('but deleting one of its games counts it anew', async () => {
    const { cabin, aside } = await seriesWithGamePutAside();
    await aside.play();
    await cabin.book.ask({ type: 'end-series' });
    expect(await cabin.series()).toMatchObject({ games: 2 });
    await cabin.book.ask({ type: 'delete', game: aside.id });
    expect(await cabin.series()).toMatchObject({ games: 1 });
  });
});

describe('averages are compared exactly', () => {
  /** Each order is one game, with the best first. */
  async function standingsAfter(orders: readonly string[]) {
    const book = bookWith();
    await book.ask({ type: 'start-series', name: 'Påske' });
    for (const [index, order] of orders.entries()) {
      const names = [...order];
      const round = `${names.map(() => 1).join(' ')} / ${names.map((_, player) => Number(player === 0)).join(' ')}`;
      const start = {
        id: `game-number-${index}`,
        names,
        startedAt: new Date(book.clock.now + index).toISOString(),
      };
      book.put(
        withEvents(
          padGame([round], start),
          ...names.map((_, player) => ({ type: 'adjust', player, points: -player, note: '' }) as const),
        ),
      );
    }
    const { standings } = (await book.ask({ type: 'champions' })).series[0]!;
    return ['A', 'B'].map((name) => standings.find((row) => row.name === name)!);
  }

  test('and equal ones share the place, in whatever order they were added up', async () => {
    const [a, b] = await standingsAfter(['ACBD', 'CADB', 'CBAD', 'BCDA', 'CABD', 'CBAD', 'AB', 'BA']);
    expect([a!.place, a!.average]).toEqual([b!.place, b!.average]);
  });

  test('and two that round to the same number do not', async () => {
    const [a, b] = await standingsAfter(['CDEFGAHI', 'CDEFGAHI', 'CDBE', 'CDEBF']);
    expect(a!.points).toBe(b!.points);
    expect(a!.place).not.toBe(b!.place);
  });
});
