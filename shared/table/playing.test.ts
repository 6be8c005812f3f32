import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { caseCount } from '../../testing/case-count';
import { range } from '../engine';
import { anySetup, seededBelow, pick, SEED } from '../engine/test-kit';
import { waitMs } from '../protocol';
import type { CardsRecord } from '../record';
import { takeBackOffered } from '../../testing/player';
import { leaksIn } from '../record/test-leaks';
import { isFinished, MemoryStore, TestTable } from '../../testing/table';

function twoPlayers(rules: Parameters<TestTable['start']>[0] = { ladder: 'down', peak: 3 }) {
  const table = new TestTable();
  const [kari, ola] = table.seat('Kari', 'Ola');
  table.start(rules);
  return { table, kari, ola, players: [kari, ola] };
}

describe('moves', () => {
  test('a double tap or a resend counts once', () => {
    const { table, kari } = twoPlayers();
    const bid = kari.answer();
    expect([kari.ask(bid), kari.ask(bid)]).toEqual([null, 'stale-prompt']);
    expect(table.record.events.filter(({ type }) => type === 'bid')).toHaveLength(1);
  });

  test('changing a sealed bid sends the others nothing at all', () => {
    const { table, kari, ola } = twoPlayers();
    kari.bid(0);
    const heard = [ola.texts.length, table.host.texts.length];
    expect(kari.bid(3)).toBeNull();
    expect([ola.texts.length, table.host.texts.length]).toEqual(heard);
    expect(kari.snapshot.game!.round!.sealedBid).toBe(3);
  });

  test('endless second thoughts are stopped before the saved game grows too large, and the game goes on', async () => {
    const { table, kari, players } = twoPlayers();
    let changes = 0;
    while (kari.bid(changes++ % 2) === null) await table.clock.pass(10);
    expect([changes, kari.lastReply.error]).toEqual([3000, 'list-full']);
    expect(kari.ask({ type: 'rename', name: 'Karianne' })).toBe('list-full');
    await table.playUntil(players, isFinished);
  });

  test('bad moves get their reason and change nothing', async () => {
    const { table, kari, ola, players } = twoPlayers({ ladder: 'down', peak: 10 });
    expect(kari.bid(11)).toBe('bid-out-of-range');
    expect(kari.ask({ type: 'play', prompt: kari.snapshot.prompt!.id, card: 'AS' })).toBe('wrong-phase');
    await table.playUntil(players, () => kari.snapshot.prompt?.choice.kind === 'card');
    const prompt = kari.snapshot.prompt!.id;
    const olasCard = ola.snapshot.game!.round!.hand[0]!;
    const saved = table.record.events.length;
    expect(kari.ask({ type: 'play', prompt, card: olasCard })).toBe('card-not-in-hand');
    expect(ola.ask({ type: 'play', prompt, card: olasCard })).toBe('not-your-turn');
    expect(ola.ask({ type: 'play', prompt: 'made-up', card: olasCard })).toBe('not-your-turn');
    expect(table.host.ask({ type: 'play', prompt, card: olasCard })).toBe('not-seated');
    expect(table.record.events).toHaveLength(saved);
  });

  test('naming a forehead card tells a player nothing', async () => {
    const { table, kari, ola, players } = twoPlayers({ peak: 1, forehead: true });
    const held = ola.snapshot.game!.round!.foreheads![0];
    await table.playUntil(players, () => kari.snapshot.prompt?.choice.kind === 'forehead-card');
    expect(
      kari.ask({ type: 'play', prompt: kari.snapshot.prompt!.id, card: held === 'AS' ? 'KS' : 'AS' }),
    ).toBeNull();
    expect(kari.snapshot.game!.round!.trick).toEqual([held]);
  });

  test('a hint is given only where the host allows it, from the asker’s own view', async () => {
    const { table, ola } = twoPlayers();
    const askForHint = async () => {
      ola.ask({ type: 'hint', prompt: ola.snapshot.prompt!.id });
      await table.clock.pass(0);
      return ola.lastReply;
    };
    expect(await askForHint()).toMatchObject({ error: 'hints-off' });
    table.host.send({ type: 'configure', hints: true });
    expect(await askForHint()).toMatchObject({ error: null, result: { seat: 1 } });
  });
});

describe('pacing', () => {
  test('the bids stay on the host through the count, and the forced change waits for the reveal', async () => {
    const { table, kari, ola } = twoPlayers();
    kari.bid(1);
    ola.bid(2);
    await table.clock.pass(waitMs('count', 'normal') - 1);
    expect(kari.snapshot).toMatchObject({ hold: 'count', game: { round: { bids: [null, null] } } });
    await table.clock.pass(1);
    expect(kari.snapshot).toMatchObject({ hold: 'reveal', prompt: null, game: { round: { bids: [1, 2] } } });
    await table.clock.pass(waitMs('reveal', 'normal'));
    expect(kari.snapshot.prompt!.choice).toEqual({ kind: 'change-bid', options: [0, 2, 3] });
  });

  test('the last trick and the round are shown before the game is over', async () => {
    const { table, players } = twoPlayers({ ladder: 'up', peak: 1 });
    await table.playUntil(players, isFinished);
    const shown = table.host.messages.flatMap((each) =>
      each.type === 'snapshot' ? [each.hold ?? each.table.stage] : [],
    );
    expect(shown.slice(-3)).toEqual(['trick', 'round', 'finished']);
  });

  test('a pause stops people, bots and holds, and the manager can skip the wait between rounds', async () => {
    const table = new TestTable();
    const [kari] = table.seat('Kari');
    table.host.send({ type: 'add-bot' });
    table.start();
    const bid = kari.answer();
    table.host.send({ type: 'pause', paused: true });
    await table.clock.pass(60_000);
    expect([kari.ask(bid), kari.snapshot.game!.round!.hasBid]).toEqual(['paused', [false, false]]);
    table.host.send({ type: 'pause', paused: false });
    await table.playUntil([kari], ({ hold }) => hold === 'round');
    table.host.send({ type: 'pause', paused: true });
    await table.clock.pass(60_000);
    expect(kari.snapshot.hold).toBe('round');
    table.host.send({ type: 'pause', paused: false });
    table.host.send({ type: 'skip' });
    expect(kari.snapshot).toMatchObject({ hold: null, game: { round: { index: 1 } } });
  });

  test('a bot that answers with an illegal move does not stop the game', async () => {
    const table = new TestTable(new MemoryStore(), 1, {
      thinker: { move: async () => 99, hint: async () => null },
    });
    table.host.send({ type: 'add-bot' });
    table.host.send({ type: 'add-bot' });
    table.start({ peak: 2 });
    await table.playUntil([], isFinished);
    expect(table.host.snapshot.game!.results).toHaveLength(4);
  });
});

describe('the host steps in', () => {
  test('dealing again voids the old prompts, and never takes back a scored round', async () => {
    const { table, kari, players } = twoPlayers();
    const oldBid = kari.answer();
    table.host.send({ type: 'redeal' });
    expect(kari.ask(oldBid)).toBe('stale-prompt');
    await table.playUntil(players, ({ hold }) => hold === 'round');
    expect(table.host.ask({ type: 'redeal' })).toBe('wrong-phase');
  });

  test('ending early keeps the standings, and a rematch keeps the seats', async () => {
    const { table, kari, players } = twoPlayers();
    await table.playUntil(players, ({ game }) => game!.round!.index === 1);
    const { game, table: before } = kari.snapshot;
    expect(table.host.ask({ type: 'rematch' })).toBe('not-finished');
    table.host.send({ type: 'end-game' });
    expect(kari.snapshot).toMatchObject({ table: { stage: 'finished' }, game: { totals: game!.totals } });
    table.host.send({ type: 'rematch' });
    expect(kari.snapshot).toMatchObject({
      you: { player: 0 },
      game: { totals: [0, 0], round: { index: 0 } },
    });
    expect(kari.snapshot.table.gameId).not.toBe(before.gameId);
  });
});

describe('secrecy on the wire', () => {
  test('under any options, no message to a player, a display or the host holds what they may not see', async () => {
    let [takeBacks, roundsSatOut] = [0, 0];
    const check = fc.asyncProperty(anySetup, async ({ rules, players, seed }) => {
      const table = new TestTable(new MemoryStore(), seed);
      const people = table.seat(...range(players - 1).map((seat) => `Player ${seat}`));
      const display = table.visit();
      table.host.send({ type: 'add-bot' });
      table.host.send({ type: 'configure', pace: 'instant' });
      const short = { peak: 1 + (seed % 3), hands: rules.hands?.map((cards) => 1 + (cards % 3)) ?? null };
      table.start({ ...rules, ...short });
      const random = seededBelow(seed);
      const watchers = [display];
      await table.playUntil(people, (snapshot) => {
        // Some of these are refused, as when the table is full.
        if (random(12) === 0)
          table.host.ask({ type: 'sit-out', player: pick(people, random).id, on: random(2) === 0 });
        if (random(40) === 0) {
          const visitor = table.visit();
          const isAsked =
            visitor.ask({ type: 'claim', player: null, name: `Late ${people.length}` }) === null;
          const claim = table.host.snapshot.manage!.claims[0]?.id ?? '';
          if (isAsked) table.host.send({ type: 'answer-claim', claim, approve: true, seat: random(players) });
          (isAsked ? people : watchers).push(visitor);
        }
        const asker = pick([table.host, ...people], random);
        const request = random(3) === 0 && takeBackOffered(asker.snapshot);
        if (!request) return isFinished(snapshot);
        asker.send(request);
        table.host.send({ type: 'pause', paused: false });
        takeBacks++;
        return false;
      });
      const records = [table.record as CardsRecord];
      roundsSatOut += table.host.snapshot.game!.results.filter(({ bids }) => bids.includes(null)).length;
      for (const { texts, snapshot } of people)
        expect(leaksIn(texts, snapshot.you.player, records)).toEqual([]);
      for (const { texts } of [...watchers, table.host]) expect(leaksIn(texts, null, records)).toEqual([]);
      for (const { token } of people)
        expect([...display.texts, ...table.host.texts, ...table.logged].join()).not.toContain(token);
    });
    await fc.assert(check, { seed: SEED, numRuns: caseCount(10, 40) });
    expect(Math.min(takeBacks, roundsSatOut)).toBeGreaterThan(caseCount(5, 20));
  });

  test('the check for leaks notices one', () => {
    const { table, kari, ola } = twoPlayers({ peak: 1, forehead: true });
    kari.bid(1);
    const records = [table.record as CardsRecord];
    expect(leaksIn(kari.texts, 1, records)).toEqual(
      expect.arrayContaining([kari.snapshot.game!.round!.foreheads![1], 'another’s sealed bid']),
    );
    expect(leaksIn(ola.texts, null, records)).toContain(ola.snapshot.game!.round!.foreheads![0]);
  });
});

test('the snapshot says who is awaited, and nobody during a hold or a pause', async () => {
  const table = new TestTable();
  const [kari, ola] = table.seat('Kari', 'Ola');
  const awaited = () => table.host.snapshot.awaited;
  expect([table.host.snapshot.plan.length, awaited()]).toEqual([20, []]);
  table.start();
  expect(awaited()).toEqual([0, 1]);
  kari.bid(0);
  expect(awaited()).toEqual([1]);
  table.host.send({ type: 'pause', paused: true });
  expect(awaited()).toEqual([]);
  table.host.send({ type: 'pause', paused: false });
  ola.bid(0);
  expect(awaited()).toEqual([]);
  await table.clock.pass(10_000);
  expect(awaited()).toEqual([0]);
});
