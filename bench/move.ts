import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import type { Client } from '../testing/client';
import { answerTo, mustAct } from '../testing/player';
import type { TestHost } from '../testing/host';
import type { Job } from '../main/thinker/thread';
import { at, schedule, STANDARD_RULES } from '../shared/engine';
import type { Request, Snapshot } from '../shared/protocol';
import { median, type Effort, type Figure } from './figure';
import { openBareTable, type BareTable, type MoveBytes } from './support/bare-table';
import { ask, startProbedHost } from './support/probed-host';
import { doing } from './support/progress';

const NAMES = ['Kari', 'Ola', 'Ingrid', 'Per', 'Solveig'];
/** The snapshots are largest at the end. The rounds before warm both servers up alike. */
const TIMED_ROUNDS = 5;
/** People do not move back to back, so both servers are woken from idle. */
const PAUSE_MS = 3;
const REPETITIONS_A_GAME = 3;

interface Timing {
  readonly ms: number;
  readonly snapshots: readonly string[];
}

/** From sending until every socket has a message. Their owners hear of it afterwards, so parsing is not timed. */
async function time(sockets: readonly WebSocket[], mover: number, request: string): Promise<Timing> {
  await sleep(PAUSE_MS);
  const ears = sockets.map((socket) => ({
    socket,
    owners: socket.listeners('message'),
    heard: [] as Buffer[],
  }));
  const arrivals = ears.map(({ socket, heard }) => {
    socket.removeAllListeners('message');
    return new Promise<number>((resolve) =>
      socket.on('message', (data: Buffer) => {
        resolve(performance.now());
        heard.push(data);
      }),
    );
  });
  const sentAt = performance.now();
  at(sockets, mover).send(request);
  const ms = Math.max(...(await Promise.all(arrivals))) - sentAt;

  for (const { socket, owners, heard } of ears) {
    socket.removeAllListeners('message');
    for (const owner of owners) socket.on('message', owner as () => void);
    for (const data of heard) socket.emit('message', data);
  }
  return { ms, snapshots: ears.map(({ heard }) => String(heard[0])) };
}

function journalLine(request: Request, seat: number): string {
  return `${JSON.stringify({ ...request, prompt: undefined, seat })}\n`;
}

/** Waits until the table stands still and every viewer has its latest snapshot. */
async function settle(viewers: readonly Client[]): Promise<Snapshot> {
  const display = at(viewers, NAMES.length);
  await display.send({ type: 'ping' });
  await display.until(({ hold }) => !hold);
  await Promise.all(viewers.map((viewer) => viewer.send({ type: 'ping' })));
  return display.snapshot;
}

async function playRound(viewers: readonly Client[]): Promise<(MoveBytes & Timing)[]> {
  const sockets = viewers.map(({ socket }) => socket);
  const scored = async (): Promise<number | undefined> => (await settle(viewers)).game?.results.length;
  const moves = [];
  for (const before = await scored(); (await scored()) === before;) {
    const mover = viewers.findIndex(({ snapshot }) => mustAct(snapshot));
    const answer = answerTo(at(viewers, mover).snapshot);
    const request = JSON.stringify({ id: 0, ...answer });
    const timing = await time(sockets, mover, request);
    if (!timing.snapshots.every((text) => text.startsWith('{"type":"snapshot"'))) {
      throw new Error(`The move ${request} was not shown to everyone`);
    }
    moves.push({ mover, request, line: journalLine(answer, mover), ...timing });
  }
  return moves;
}

async function replayRound(bare: BareTable, moves: readonly MoveBytes[]): Promise<number[]> {
  await bare.load(moves);
  const times = [];
  for (const { mover, request } of moves) times.push((await time(bare.sockets, mover, request)).ms);
  return times;
}

/** An expert's bid on a full hand, which is the hardest decision of the game. */
function hardJob({ snapshot }: Client): Job {
  if (!snapshot.game) throw new Error('No game has started');
  return { question: { kind: 'move', view: snapshot.game, level: 'expert' }, seed: 1, thinkMs: 200 };
}

/** Round by round: first on the host, then the same bytes on the bare server, where no bot thinks. */
async function playGame(host: TestHost, viewers: readonly Client[], bare: BareTable): Promise<number[][]> {
  const plan = schedule(STANDARD_RULES, NAMES.length);
  const peak = Math.max(...plan.map(({ cards }) => cards));
  const ours: number[] = [];
  const floor: number[] = [];
  let job: Job | undefined;
  for (const [round, { cards }] of plan.entries()) {
    doing(`playing round ${round + 1}`);
    await settle(viewers);
    if (cards === peak) job = hardJob(at(viewers, 0));
    const isTimed = round >= plan.length - TIMED_ROUNDS;
    if (isTimed) await ask(host.process, ['think', job]);
    const moves = await playRound(viewers);
    if (isTimed) await ask(host.process, ['rest']);
    const replayed = await replayRound(bare, moves);
    if (!isTimed) continue;
    ours.push(...moves.map(({ ms }) => ms));
    floor.push(...replayed);
  }
  return [ours, floor];
}

export async function measure({ repetitions }: Effort): Promise<Figure[]> {
  const host = await startProbedHost();
  const bare = await openBareTable(join(host.dataDir, 'bare.jsonl'), NAMES.length + 1);
  try {
    const viewers = [...(await host.seat(...NAMES)), host.manager];
    const games = [];
    await host.startGame();
    while (games.length * REPETITIONS_A_GAME < repetitions) {
      if (games.length > 0) await host.manager.send({ type: 'rematch' });
      games.push(await playGame(host, viewers, bare));
    }
    const [ours, floor] = [games.flatMap((game) => at(game, 0)), games.flatMap((game) => at(game, 1))];
    return [
      {
        key: 'moveRatio',
        title: `A move to five hands and the display while a bot thinks, median of ${ours.length}`,
        unit: 'ms',
        measured: median(ours),
        floor: { title: 'The same bytes through bare ws with fdatasync', value: median(floor) },
        target: 1.5,
      },
    ];
  } finally {
    await bare.close();
    await host.stop();
  }
}
