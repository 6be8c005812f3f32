import { setTimeout as sleep } from 'node:timers/promises';
import { gamePath, readGameFile } from '../main/storage/game-files';
import type { RandomBelow, Rules } from '../shared/engine';
import { seededBelow, SEED } from '../shared/engine/test-kit';
import type { Request, Snapshot } from '../shared/protocol';
import type { CardsRecord } from '../shared/record';
import { leaksIn } from '../shared/record/test-leaks';
import { Client } from '../testing/client';
import { answerTo, mustAct } from '../testing/player';
import { expect, test } from './support/fixtures';

const RULES: Partial<Rules>[] = [
  { forehead: true },
  { trump: 'drawn', bidding: 'in-turn', hook: 'dealer' },
  { ladder: 'down-up', firstLead: 'highest-bid' },
];

/** A phone that keeps coming back, and sends a move or a take-back again until it is answered. */
class StubbornPlayer {
  client: Client | null = null;
  readonly heard: string[][] = [];
  /** Each move once, however often it was sent, as "game deal move". */
  readonly tried: string[] = [];
  readonly acknowledged: string[] = [];
  isDone = false;
  private unanswered: { request: Request; move: string } | null = null;

  constructor(
    private readonly origin: string,
    private readonly token: string | undefined,
    private readonly random: RandomBelow,
  ) {}

  async run(): Promise<void> {
    while (!this.isDone) {
      const client = await Client.open(this.origin, { token: this.token });
      this.heard.push(client.texts);
      if (!client.snapshot) await sleep(10);
      else if (this.isDone) client.close();
      else await this.play((this.client = client)).catch(this.allowDrop);
      this.client = null;
    }
  }

  private allowDrop = (error: Error) => {
    if (!error.message.startsWith('The connection ended')) throw error;
  };

  private async play(client: Client): Promise<void> {
    for (;;) {
      this.unanswered ??= this.choose(await client.until(mustAct));
      const { error } = await client.ask(this.unanswered.request);
      const isTakeBack = this.unanswered.request.type === 'take-back';
      // A game's last card can be sent again after the table has gone back to the lobby.
      expect([null, 'stale-prompt', 'not-started', ...(isTakeBack ? ['too-late'] : [])]).toContain(error);
      if (!error) this.acknowledged.push(this.unanswered.move);
      this.unanswered = null;
      // Changing a sealed bid is the one move that the rules themselves would allow twice.
      const { prompt, takeBack } = client.snapshot;
      if (prompt?.choice.kind === 'bid' && this.random(2) === 0)
        this.unanswered = this.choose(client.snapshot, 0);
      else if (takeBack && this.random(3) === 0)
        this.unanswered = this.note(
          client.snapshot,
          { type: 'take-back', play: takeBack.id },
          `back ${takeBack.card}`,
        );
    }
  }

  private choose(snapshot: Snapshot, bid?: number) {
    const isFree = bid !== undefined && snapshot.table.rules.bidding === 'together';
    const request: Request = isFree ? { type: 'bid', prompt: snapshot.prompt!.id, bid } : answerTo(snapshot);
    const what =
      request.type === 'bid' ? request.bid : request.type === 'play' && (request.card ?? 'forehead');
    return this.note(snapshot, request, String(what));
  }

  private note({ table, game }: Snapshot, request: Request, what: string) {
    const move = `${table.gameId} ${game!.round!.deal} ${what}`;
    this.tried.push(move);
    return { request, move };
  }
}

function savedMoves(records: readonly CardsRecord[], seat: number): string[] {
  return records.flatMap(({ header, events }) => {
    let deal = 0;
    let onForeheads = false;
    return events.flatMap((event) => {
      if (event.type === 'deal')
        [deal, onForeheads] = [deal + 1, header.rules.forehead && event.hands[0]!.length === 1];
      if (event.type === 'take-back' && event.seat === seat)
        return [`${header.id} ${deal} back ${event.card}`];
      if ((event.type !== 'bid' && event.type !== 'play') || event.seat !== seat) return [];
      return [
        `${header.id} ${deal} ${event.type === 'bid' ? event.bid : onForeheads ? 'forehead' : event.card}`,
      ];
    });
  });
}

/** The items of `part` that are left when the rest have been found in `whole`, in order and once each. */
function missingFrom(whole: readonly string[], part: readonly string[]): string[] {
  let found = 0;
  for (const item of whole) if (item === part[found]) found++;
  return part.slice(found, found + 3);
}

test('through 200 host kills and 2,000 dropped connections, no move is lost or doubled, and nothing leaks @long', async ({
  host,
}) => {
  const least = { kills: 200, drops: 2000 };
  const peak = 10;
  const random = seededBelow(SEED);
  const seated = await host.seat('Kari', 'Ola', 'Åse');
  await host.manager.send({ type: 'add-bot', level: 'easy' });
  for (const client of seated) client.close();
  const viewers = [...seated.map(({ token }) => token), undefined].map(
    (token) => new StubbornPlayer(host.origin, token, random),
  );
  const running = Promise.all(viewers.map((viewer) => viewer.run()));
  const managersHeard = [host.manager.texts];

  const games: string[] = [];
  let [kills, drops] = [0, 0];
  const takenBack = () =>
    viewers.some(({ acknowledged }) => acknowledged.some((move) => move.includes('back')));
  while (kills < least.kills || drops < least.drops || !takenBack()) {
    await host.manager.send({ type: 'to-lobby' });
    await host.startGame({ ...RULES[games.length % RULES.length], peak });
    games.push(host.manager.snapshot.table.gameId!);
    while (host.manager.snapshot.table.stage === 'playing') {
      // The wait is the random moment of the fault, not a guess at how long something takes.
      await Promise.race([running, sleep(random(12))]);
      const victim = viewers[random(viewers.length)]!.client;
      // On a slow machine few players are back before the next kill, so the drops need a time without kills.
      if (kills < 1.5 * least.kills && random(14) === 0) {
        await host.restart();
        managersHeard.push(host.manager.texts);
        kills++;
      } else if (victim) {
        victim.close();
        drops++;
      }
    }
  }
  for (const viewer of viewers) {
    viewer.isDone = true;
    viewer.client?.close();
  }
  await running;

  const records = games.map(
    (id) => (readGameFile(gamePath(host.dataDir, id)) as { record: CardsRecord }).record,
  );
  expect(records.map(({ game }) => game.results.length)).toEqual(games.map(() => 2 * peak));
  expect(leaksIn(managersHeard.flat(), null, records)).toEqual([]);
  for (const [seat, { heard, tried, acknowledged }] of viewers.entries()) {
    expect(leaksIn(heard.flat(), seat < seated.length ? seat : null, records)).toEqual([]);
    if (seat >= seated.length) continue;
    const saved = savedMoves(records, seat);
    expect(acknowledged.length).toBeGreaterThan(0);
    expect(missingFrom(saved, acknowledged), 'acknowledged, but not saved').toEqual([]);
    expect(missingFrom(tried, saved), 'saved twice, or never made').toEqual([]);
  }
  const takeBacks = records.flatMap(({ events }) => events).filter(({ type }) => type === 'take-back').length;
  expect(takeBacks).toBeGreaterThan(0);
  console.log(
    `${games.length} whole games, with ${kills} kills, ${drops} dropped connections and ${takeBacks} take-backs`,
  );
});
