import { describe, expect, test } from 'vitest';
import { StagedGame } from '../../testing/stage';
import { isFinished, MemoryStore, TestTable, type Visitor } from '../../testing/table';
import { finishedRounds, playedRounds } from '../review/rounds';
import { holdsAllOf } from '../book/copies';
import { settledGame } from '../record/settled';
import { recordIn } from '../record/test-kit';
import { quickMove } from '../bots';
import type { Card, GameView } from '../engine';
import { TAKE_BACK_MS, waitMs } from '../protocol';
import { writeLine, writeRecord, type CardsRecord } from '../record';

const ONE_ROUND = { ladder: 'down', peak: 3, hook: 'none' } as const;

async function threePeople() {
  const hands = ['AS 2S 3H', 'KS 4S 5H', 'QS 6S 7H'];
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'], rules: ONE_ROUND, hands });
  await game.playTo('lead');
  const [kari, ola, per] = game.players as [Visitor, Visitor, Visitor];
  return { game, kari, ola, per };
}

/** Kari is about to lead, with four cards each. */
async function againstBots(table = new TestTable()) {
  const [kari] = table.seat('Kari');
  for (let bot = 0; bot < 3; bot++) table.host.send({ type: 'add-bot' });
  table.start({ ...ONE_ROUND, peak: 4 });
  await table.playUntil([kari], () => kari.snapshot.prompt?.choice.kind === 'card');
  return { table, kari };
}

const play = (player: Visitor, card: Card) =>
  player.send({ type: 'play', prompt: player.snapshot.prompt!.id, card });
const ownRequest = ({ snapshot }: Visitor) => ({ type: 'take-back', play: snapshot.takeBack!.id }) as const;
const managersRequest = ({ snapshot }: Visitor) =>
  ({ type: 'take-back', play: snapshot.manage!.takeBack!.id }) as const;

describe('a player', () => {
  test('takes a card back until the next is played, and everyone is told', async () => {
    const { game, kari, ola } = await threePeople();
    const display = game.visit();
    const before = kari.snapshot.game;
    play(kari, 'AS');
    await game.clock.pass(60_000);
    expect([ola.snapshot.takeBack, display.snapshot.takeBack]).toEqual([undefined, undefined]);
    expect(ola.ask(ownRequest(kari))).toBe('too-late');
    expect(display.ask(ownRequest(kari))).toBe('not-seated');
    kari.send(ownRequest(kari));
    expect(kari.snapshot.game).toEqual(before);
    for (const { snapshot } of [kari, ola, display])
      expect(snapshot.takenBack).toMatchObject({ seat: 0, card: 'AS', later: [], byManager: false });
    play(kari, '2S');
    expect(display.snapshot.takenBack).toBeUndefined();
  });

  test('is too late after the next person’s card, even if that one goes back', async () => {
    const { game, kari, ola } = await threePeople();
    play(kari, 'AS');
    const request = ownRequest(kari);
    play(ola, 'KS');
    const saved = game.record;
    expect(kari.ask(request)).toBe('too-late');
    expect(game.record).toEqual(saved);
    ola.send(ownRequest(ola));
    expect([kari.snapshot.takeBack, kari.ask(request)]).toEqual([undefined, 'too-late']);
  });

  test('takes back once, however often it is sent, and no old move is played again', async () => {
    const { kari, ola } = await threePeople();
    const karisMove = { type: 'play', prompt: kari.snapshot.prompt!.id, card: 'AS' } as const;
    kari.send(karisMove);
    const [request, olasMove] = [ownRequest(kari), ola.answer()];
    kari.send(request);
    expect([kari.ask(request), kari.ask(karisMove)]).toEqual(['stale-prompt', 'stale-prompt']);
    play(kari, 'AS');
    expect([kari.ask(request), ola.ask(olasMove)]).toEqual(['stale-prompt', 'stale-prompt']);
    expect(kari.snapshot.game!.round!.trick).toEqual(['AS']);
  });

  test('opens a finished trick again, also while it is shown', async () => {
    const { game, kari, ola, per } = await threePeople();
    play(kari, '2S');
    play(ola, '4S');
    play(per, 'QS');
    expect(per.snapshot).toMatchObject({ hold: 'trick', game: { round: { taken: [0, 0, 1] } } });
    per.send(ownRequest(per));
    await game.clock.pass(10_000);
    expect(per.snapshot).toMatchObject({
      hold: null,
      awaited: [2],
      game: { round: { leader: 0, trick: ['2S', '4S'], taken: [0, 0, 0] } },
    });
  });

  test('waits out a pause, and keeps both the offer and the take-back through a restart', async () => {
    const { game, kari } = await threePeople();
    play(kari, 'AS');
    const request = ownRequest(kari);
    game.host.send({ type: 'pause', paused: true });
    expect(kari.ask(request)).toBe('paused');
    game.host.send({ type: 'pause', paused: false });
    const back = new TestTable(game.store).visit({ token: kari.token });
    back.send(request);
    const again = new TestTable(game.store).visit({ token: kari.token });
    const { prompt, takenBack } = back.snapshot;
    expect(again.snapshot).toMatchObject({ prompt, takenBack, game: { round: { trick: [] } } });
    expect(again.ask(request)).toBe('stale-prompt');
  });

  test('changes nothing when the disk fails', async () => {
    const { game, kari } = await threePeople();
    play(kari, 'AS');
    game.store.problem = 'disk-full';
    expect(kari.ask(ownRequest(kari))).toBe('cannot-save');
    expect(game.round.trick).toEqual(['AS']);
  });
});

describe('where only bots have played since', () => {
  test('their cards go back too, for four seconds', async () => {
    const { table, kari } = await againstBots();
    const before = kari.snapshot.game;
    kari.send(kari.answer());
    await table.clock.pass(TAKE_BACK_MS - 1);
    expect(kari.snapshot.game!.round!.finishedTricks).toHaveLength(1);
    kari.send(ownRequest(kari));
    expect(kari.snapshot.game).toEqual(before);
    expect(kari.snapshot.takenBack!.later.map(({ seat }) => seat)).toEqual([1, 2, 3]);

    kari.send(kari.answer());
    const request = ownRequest(kari);
    await table.clock.pass(TAKE_BACK_MS);
    expect([kari.snapshot.takeBack, kari.ask(request)]).toEqual([undefined, 'too-late']);
  });

  test('a bot plays no slower, and one that was thinking starts again', async () => {
    const seen: GameView[] = [];
    const move = async (view: GameView) => (seen.push(view), quickMove(view));
    const thinker = { move, hint: async () => null };
    const { table, kari } = await againstBots(new TestTable(new MemoryStore(), 1, { thinker }));
    const [first, second] = kari.snapshot.game!.round!.hand;
    const wait = waitMs('bot', 'normal');
    play(kari, first!);
    await table.clock.pass(wait - 1);
    kari.send(ownRequest(kari));
    play(kari, second!);
    await table.clock.pass(wait - 1);
    expect(seen.slice(-2).map(({ round }) => round!.trick)).toEqual([[first], [second]]);
    expect(kari.snapshot.game!.round!.trick).toHaveLength(1);
    await table.clock.pass(1);
    expect(kari.snapshot.game!.round!.trick).toHaveLength(2);
  });

  test('they answer the same card the same way again, also after another was tried, and after a restart', async () => {
    let calls = 0;
    const fickle = async ({ choice }: GameView) => {
      const { options } = choice as { options: readonly Card[] };
      return options[calls++ % options.length]!;
    };
    const ports = { thinker: { move: fickle, hint: async () => null } };
    const { table, kari } = await againstBots(new TestTable(new MemoryStore(), 1, ports));
    const [first, second] = kari.snapshot.game!.round!.hand;
    async function answerTo(card: Card, at: TestTable, player: Visitor) {
      play(player, card);
      await at.clock.pass(3 * waitMs('bot', 'normal'));
      const [trick] = player.snapshot.game!.round!.finishedTricks;
      player.send(ownRequest(player));
      return trick!.cards;
    }
    const answer = await answerTo(first!, table, kari);
    await answerTo(second!, table, kari);
    const thought = calls;
    expect(await answerTo(first!, table, kari)).toEqual(answer);
    const restarted = new TestTable(table.store, 2, ports);
    expect(await answerTo(first!, restarted, restarted.visit({ token: kari.token }))).toEqual(answer);
    expect(calls).toBe(thought);
  });

  test('a stand-in counts as a bot, and whoever takes back its card has their seat again', async () => {
    const { game, kari, ola } = await threePeople();
    game.host.send({ type: 'stand-in', player: ola.id, on: true });
    play(kari, 'AS');
    await game.clock.pass(waitMs('bot', 'normal'));
    expect(kari.snapshot.takeBack).toMatchObject({ card: 'AS' });
    ola.send(ownRequest(ola));
    expect(ola.snapshot).toMatchObject({ awaited: [1], players: [{}, { standIn: false }, {}] });
  });

  test('a person’s card is no bot’s because they have left since', async () => {
    const { kari, ola } = await threePeople();
    play(kari, 'AS');
    play(ola, 'KS');
    ola.send({ type: 'leave' });
    expect(kari.snapshot.takeBack).toBeUndefined();
  });
});

describe('whoever runs the table', () => {
  test('goes back a card at a time, as far as the round’s first', async () => {
    const { game, kari } = await threePeople();
    const start = kari.snapshot.game;
    await game.playTo(({ game }) => game!.round!.finishedTricks.length === 2);
    const played = game.round.finishedTricks.flatMap(({ cards }) => cards);
    expect(kari.ask(managersRequest(game.host))).toBe('too-late');
    for (const card of played.reverse()) {
      const request = managersRequest(game.host);
      game.host.send(request);
      expect(game.host.ask(request)).toBe('stale-prompt');
      expect(kari.snapshot.takenBack).toMatchObject({ card, later: [], byManager: true });
    }
    expect(game.host.snapshot.manage!.takeBack).toBeUndefined();
    expect(kari.snapshot).toMatchObject({ game: start, table: { paused: null } });
  });

  test('pauses the table by taking back a bot’s card, and can go further back meanwhile', async () => {
    const { table, kari } = await againstBots();
    kari.send(kari.answer());
    await table.clock.pass(2 * waitMs('bot', 'normal'));
    for (const left of [2, 1, 0]) {
      table.host.send(managersRequest(table.host));
      await table.clock.pass(10_000);
      expect(kari.snapshot.game!.round!.trick).toHaveLength(left);
    }
    expect(kari.snapshot.table.paused).toBe('host');
  });

  test('can switch it off, for themselves too, and that is remembered', async () => {
    const { game, kari } = await threePeople();
    play(kari, 'AS');
    const request = ownRequest(kari);
    game.host.send({ type: 'configure', takeBacks: false });
    expect([kari.snapshot.takeBack, game.host.snapshot.manage!.takeBack]).toEqual([undefined, undefined]);
    expect([kari.ask(request), game.host.ask(request)]).toEqual(['take-backs-off', 'take-backs-off']);
    expect(new TestTable(game.store).host.snapshot.table.takeBacks).toBe(false);
  });
});

describe('the last trick', () => {
  /** Per chose the last card of the second-last trick. Only Kari’s card of the last trick is left. */
  async function afterSecondLast(pace: 'normal' | 'instant' = 'normal') {
    const table = await threePeople();
    table.game.host.send({ type: 'configure', pace });
    for (const [index, card] of (['AS', '4S', '6S', '2S', 'KS', 'QS'] as const).entries()) {
      play(table.game.players[index % 3]!, card);
      if (index % 3 === 2) await table.game.clock.pass(waitMs('trick', pace));
    }
    play(table.ola, '5H');
    play(table.per, '7H');
    return table;
  }

  test('goes back with a slip in the trick before, for four seconds', async () => {
    const { game, kari, ola, per } = await afterSecondLast();
    expect([ola.snapshot.takeBack, kari.snapshot.takeBack]).toEqual([undefined, undefined]);
    await game.clock.pass(TAKE_BACK_MS - waitMs('trick', 'normal') - 1);
    per.send(ownRequest(per));
    expect(kari.snapshot.takenBack).toMatchObject({ card: 'QS', later: [{ card: '5H' }, { card: '7H' }] });
    expect(per.snapshot).toMatchObject({ awaited: [2], game: { round: { trick: ['2S', 'KS'] } } });
  });

  test('gets its last card, and the round its score, only after those seconds', async () => {
    const { game, kari, per } = await afterSecondLast();
    const request = ownRequest(per);
    await game.clock.pass(TAKE_BACK_MS - waitMs('trick', 'normal') - 1);
    expect(kari.snapshot).toMatchObject({ prompt: null, awaited: [] });
    await game.clock.pass(1);
    expect(per.ask(request)).toBe('too-late');
    play(kari, '3H');
    expect([game.record.game.results.length, game.host.snapshot.manage!.takeBack]).toEqual([1, undefined]);
  });

  test('waits for nobody at the instant pace', async () => {
    const { game, kari } = await afterSecondLast('instant');
    play(kari, '3H');
    expect(game.record.game.results).toHaveLength(1);
  });

  test('is taken back a card at a time by whoever runs the table, which pauses it', async () => {
    const { game, kari } = await afterSecondLast();
    game.host.send(managersRequest(game.host));
    expect(kari.snapshot).toMatchObject({ table: { paused: 'host' }, game: { round: { trick: ['5H'] } } });
  });

  test('of a round of one card holds no offer, and no wait', async () => {
    const game = new StagedGame({ names: ['Kari', 'Ola'] });
    await game.playTo('last-card');
    expect([game.seenBy(0).takeBack, game.host.snapshot.manage!.takeBack]).toEqual([undefined, undefined]);
  });
});

test('past the limit on events, a take-back is refused as one too many', async () => {
  const { game, kari } = await threePeople();
  play(kari, 'AS');
  const request = ownRequest(kari);
  const { id } = game.record.header;
  const rename = writeLine({ type: 'rename', player: 0, name: 'Kari', bot: null });
  game.store.games.set(id, game.store.games.get(id)! + rename.repeat(3000));
  expect(new TestTable(game.store).visit({ token: kari.token }).ask(request)).toBe('list-full');
});

test('the rounds, the review and an export follow the cards that stood', async () => {
  const [plain, amended] = [await threePeople(), await threePeople()];
  play(amended.kari, '3H');
  play(amended.ola, '5H');
  for (let card = 0; card < 2; card++) amended.game.host.send(managersRequest(amended.game.host));
  for (const { game } of [plain, amended]) await game.playUntil(game.players, isFinished);
  const [expected, record] = [plain.game.record as CardsRecord, amended.game.record as CardsRecord];
  expect(record.events).toHaveLength(expected.events.length + 4);
  expect(finishedRounds(record)).toEqual(finishedRounds(expected));
  expect(playedRounds(record)).toEqual(playedRounds(expected));
  const exported = recordIn(writeRecord(settledGame(record, { title: '' })));
  expect(exported.events).toEqual(expected.events);
  expect([holdsAllOf(exported, record), holdsAllOf(record, exported)]).toEqual([true, true]);
});
