import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FULL_DECK, STANDARD_RULES, type RandomBelow, type ScorerAction } from '../shared/engine';
import { seededBelow, pick, SEED } from '../shared/engine/test-kit';
import type { Request, Snapshot } from '../shared/protocol';
import { writeRecord } from '../shared/record';
import { readGameFile } from '../main/storage/game-files';
import { openSavedTable } from '../main/storage/saved-table';
import { isFinished, MemoryStore, SECRET, TestTable, type Visitor } from './table';

const ODD_VALUES: unknown[] = [
  null,
  true,
  -1,
  0.5,
  99,
  1e308,
  '',
  'x',
  '__proto__',
  '\ud800',
  'ø'.repeat(2000),
  [],
  [[]],
  {},
];
const NAMES = ['Per', 'Liv', 'Nils', 'Eva', 'Siv', 'Tor', 'kari', '', '=1+1', 'x'.repeat(50)];

/** The same value with one part, at any depth, swapped for something odd or left out. */
export function garble(value: unknown, random: RandomBelow, depth = 0): unknown {
  if (typeof value !== 'object' || value === null || (depth > 0 && random(4) === 0))
    return pick(ODD_VALUES, random);
  const entries = Object.entries(value);
  const chosen = random(entries.length);
  const garbled = entries.flatMap(([key, part], index): [string, unknown][] =>
    index !== chosen ? [[key, part]] : random(5) === 0 ? [] : [[key, garble(part, random, depth + 1)]],
  );
  return Array.isArray(value) ? garbled.map(([, part]) => part) : Object.fromEntries(garbled);
}

function anyPadAction({ pad, players }: Snapshot, random: RandomBelow): ScorerAction {
  const round = Math.max(0, (pad?.results.length ?? 0) - Number(random(5) === 0));
  const [player, count] = [random(players.length + 1), random(2)];
  const entries: ScorerAction[] = [
    { type: 'bid', round, player, bid: count },
    { type: 'tricks', round, player, tricks: count },
    { type: 'score', round },
  ];
  const others: ScorerAction[] = [
    { type: pick(['count', 'overrule'] as const, random), round },
    { type: 'bid', round, player, bid: null },
    { type: 'trump', round, trump: 'H' },
    { type: 'dealer', round, player },
    { type: pick(['cards', 'add-round'] as const, random), round, cards: random(4) },
    { type: 'skip-round', round },
    { type: 'adjust', player, points: random(21) - 10, note: pick(NAMES, random) },
    { type: 'arrive', name: pick(NAMES, random), seat: player, points: random(3) },
    { type: 'reseat', seating: [...players.keys()].filter(() => random(4) > 0).reverse() },
    { type: 'undo' },
  ];
  return pick(random(4) === 0 ? others : entries, random);
}

/** A well-formed request of any kind, which the table may or may not be able to carry out. */
function anyRequest(table: TestTable, { snapshot }: Visitor, random: RandomBelow): Request {
  const ids = snapshot.players.map(({ id }) => id);
  const [player, name, on] = [pick([...ids, 'nobody'], random), pick(NAMES, random), random(2) === 0];
  const prompt = snapshot.prompt?.id ?? 'none';
  const rules = { ...STANDARD_RULES, peak: random(4), twosAsMarkers: random(4) === 0, forehead: on };
  const { pad, game } = snapshot;
  const moves: Request[] = [
    { type: 'bid', prompt, bid: random(4) },
    { type: 'play', prompt, card: pick([...(game?.round?.hand ?? []), pick(FULL_DECK, random)], random) },
    { type: 'pad', action: anyPadAction(snapshot, random) },
  ];
  const others: Request[] = [
    { type: pick(['join', 'rename', 'add-player', 'delete-house-rules'] as const, random), name },
    { type: 'claim', player: pick([player, null], random), name: on ? name : undefined },
    {
      type: 'answer-claim',
      claim: snapshot.manage?.claims[0]?.id ?? 'none',
      approve: on,
      seat: random(12),
      points: random(21) - 10,
    },
    { type: pick(['start', 'add-bot', 'skip', 'redeal', 'rematch', 'cancel-claim'] as const, random) },
    { type: pick(['leave', 'end-game', 'to-lobby', 'start'] as const, random) },
    { type: pick(['remove-player', 'set-dealer', 'give-controls'] as const, random), player },
    { type: 'configure', mode: on ? 'pad' : 'cards', name },
    { type: 'set-rules', rules },
    { type: 'save-house-rules', name, rules },
    { type: 'rename-player', player, name },
    { type: 'set-face', face: 'owl', player: on ? player : undefined },
    { type: 'set-bot-level', player, level: 'easy' },
    { type: 'reorder', players: ids.reverse() },
    { type: 'set-starting-points', player, points: random(21) - 10 },
    { type: pick(['start', 'rematch'] as const, random), sitOut: [player] },
    { type: 'pause', paused: random(4) === 0 },
    { type: pick(['stand-in', 'allow-hints', 'sit-out'] as const, random), player, on },
    { type: 'take-back', play: (snapshot.takeBack ?? table.host.snapshot.manage?.takeBack)?.id ?? 'none' },
    { type: 'resume', game: pick([...table.store.games.keys(), 'no-such-game'], random) },
    {
      type: 'carry-over',
      mode: snapshot.table.mode,
      rules: snapshot.table.rules,
      players: snapshot.players.map((each) => ({ name: each.name, bot: each.level })),
      dealer: random(3),
      sheet: pad ??
        game ?? { results: [], adjustments: [], seating: [...ids.keys()], startedWith: ids.length },
    },
  ];
  return pick(random(3) === 0 ? others : moves, random);
}

function busyTable(seed: number) {
  const table = new TestTable(new MemoryStore(), seed);
  table.host.send({ type: 'configure', mode: seed % 2 ? 'pad' : 'cards' });
  const players = table.seat('Kari', 'Ola', 'Åse');
  table.start({ peak: 2 });
  return { table, players };
}

async function sendBadMessages(seed: number, refusals: number): Promise<void> {
  const random = seededBelow(seed);
  const { table, players } = busyTable(seed);
  const visitors = [table.host, ...players, table.visit(), table.visit({ secret: SECRET })];
  const stateNow = () => [
    table.store.table,
    ...table.store.games.values(),
    table.host.texts.findLast((text) => text.includes('"snapshot"')),
  ];

  for (let refused = 0; refused < refusals;) {
    await table.clock.pass(200);
    const index = random(visitors.length);
    const visitor = visitors[index]!.bye ? (visitors[index] = table.visit()) : visitors[index]!;
    const request = { id: 1, ...anyRequest(table, visitor, random) };
    const whole = JSON.stringify(request);
    const cut = whole.slice(0, random(whole.length));
    const text = pick([whole, whole, JSON.stringify(garble(request, random)), cut], random);

    const before = stateNow();
    visitor.session.receive(text);
    if (visitor.bye) continue;
    const { type, error } = visitor.lastReply;
    expect([type, error], text).not.toContain('host-error');
    expect(type).toBe('reply');
    if (text === cut) expect(error).toBe('bad-message');
    if (!error) continue;
    refused++;
    expect(stateNow(), text).toEqual(before);
  }
  // What was accepted along the way is saved whole: a restart shows the same table.
  const { game, pad } = table.visit().snapshot;
  const restarted = new TestTable(table.store).visit().snapshot;
  expect([restarted.game?.results, restarted.pad]).toEqual([game?.results, pad]);
}

function damage(text: string, random: RandomBelow): Buffer {
  const lines = text.trimEnd().split('\n');
  const [line, bytes] = [random(lines.length), Buffer.from(text)];
  const [from, length] = [random(bytes.length), 1 + random(40)];
  const withLine = (...entries: string[]) =>
    Buffer.from(`${lines.toSpliced(line, 1, ...entries).join('\n')}\n`);
  const damages = [
    () => bytes.subarray(0, from),
    () => bytes.fill(random(256), from, from + 1),
    () => bytes.fill(0, from, Math.min(bytes.length, from + length)),
    () => Buffer.concat([bytes.subarray(0, from), bytes.subarray(from + length)]),
    () => withLine(),
    () => withLine(pick(lines, random), lines[line]!),
    () => withLine(JSON.stringify(garble(JSON.parse(lines[line]!), random))),
  ];
  return pick(damages, random)();
}

const OLD_TABLES = ['table-in-play', 'table-with-hand-overs'].map((folder) =>
  JSON.stringify(JSON.parse(readFileSync(`fixtures/${folder}/table.json`, 'utf8'))),
);

async function openDamagedFiles(seed: number, count: number): Promise<void> {
  const [dealt, pad] = [busyTable(0), busyTable(1)];
  await dealt.table.playUntil(dealt.players, isFinished);
  const random = seededBelow(seed);
  for (let step = 0; step < 150; step++)
    pad.table.host.ask({ type: 'pad', action: anyPadAction(pad.table.host.snapshot, random) });

  const folder = mkdtempSync(join(tmpdir(), 'bondebridge-damage-'));
  const causes = new Set<string>();
  const sound = [dealt, pad].map(({ table: { store, record } }) => ({
    store,
    record,
    text: writeRecord(record),
  }));
  for (let file = 0; file < count; file++) {
    const { store, record, text } = pick(sound, random);
    const isTable = file % 5 === 0;
    const path = join(folder, isTable ? 'table.json' : 'game.jsonl');
    const savedTable = { version: 3, secret: SECRET, port: 5252, table: store.table };
    const bytes = damage(isTable ? pick([JSON.stringify(savedTable), ...OLD_TABLES], random) : text, random);
    writeFileSync(path, bytes);

    // What still reads as sound must also be fit to host: the visitor checks each snapshot.
    const reopened = new MemoryStore();
    if (isTable) {
      reopened.table = openSavedTable(folder).saved?.table ?? null;
      reopened.saveGame(record);
    } else {
      const read = readGameFile(path);
      causes.add(
        read.ok
          ? 'none'
          : `${read.problem.cause} ${read.problem.cause === 'unreadable' ? read.problem.detail : ''}`.trim(),
      );
      if (read.ok) reopened.saveGame(read.record);
      reopened.table = read.ok ? { ...store.table!, gameId: read.record.header.id } : null;
    }
    if (reopened.table) expect(new TestTable(reopened).host.snapshot.type).toBe('snapshot');
    expect(readFileSync(path).equals(bytes)).toBe(true);
    // Some file systems flush a file that is written over, which is slow.
    rmSync(path);
  }
  rmSync(folder, { recursive: true });
  // `unreadable` is how an exception in the reader would show.
  expect([...causes].filter((cause) => cause.startsWith('unreadable'))).toEqual([]);
  expect([...causes]).toEqual(expect.arrayContaining(['none', 'damaged', 'illegal-move']));
}

const REFUSALS_A_TABLE = 500;
/** The time limit is there to stop a hang, so a large count is shared among tests that stay far inside it. */
const CASES_A_TEST = 10_000;

export function testBadInput(count: number): void {
  for (let done = 0; done < count; done += CASES_A_TEST) {
    const end = Math.min(done + CASES_A_TEST, count);
    const range = `${done + 1}–${end} of ${count}`;

    test(`bad messages ${range} get a refusal, and change nothing`, async () => {
      for (let seed = done / REFUSALS_A_TABLE; seed < end / REFUSALS_A_TABLE; seed++)
        await sendBadMessages(seed, REFUSALS_A_TABLE);
    });

    test(`damaged files ${range} cause no crash, and are left as they are`, () =>
      openDamagedFiles(SEED + done, end - done));
  }
}
