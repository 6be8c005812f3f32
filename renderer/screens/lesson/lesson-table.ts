import { replaceEqualDeep } from '@tanstack/query-core';
import { shallowRef, type Ref } from 'vue';
import { at, FULL_DECK, legalCards, range, type Card, type GameView } from '../../../shared/engine';
import { type Face, type Request, type Snapshot } from '../../../shared/protocol';
import type { Clock, Link, Ports } from '../../../shared/table/ports';
import { stackedDeck } from '../../../shared/table/stacked-deck';
import { newTableState } from '../../../shared/table/state';
import { Table } from '../../../shared/table/table';
import type { Viewer } from '../../../shared/table/viewer';
import type { RequestResult } from '../../connection/outbox';
import { readingClock } from './reading-clock';
import { LEARNER, LESSON_RULES, OPPONENTS, ROUNDS } from './script';
import { awaitsReader } from './steps';

export interface LessonTable {
  /** What the learner sees. */
  readonly snapshot: Readonly<Ref<Snapshot | null>>;
  request(request: Request): Promise<RequestResult>;
  /** The learner has read what was said. */
  goOn(): void;
  close(): void;
}

function scriptedMove({ seat, round }: GameView): number | Card {
  if (seat === null || !round) throw new Error('A bot was asked to move without a hand');
  const { bids, hands } = at(ROUNDS, round.index);
  if (round.phase !== 'playing') return at(bids, seat);
  const held = at(hands, seat).filter((card) => round.hand.includes(card));
  return at(legalCards(held, round.trick), 0);
}

function notInLesson(): never {
  throw new Error('The lesson has no use for this');
}

/** No disk, no network and no shuffling, and opponents that follow the script. */
function lessonPorts(clock: Clock): Ports {
  let tokens = 0;
  const deals = ROUNDS.map(({ hands }) => hands.flat());
  return {
    clock,
    store: {
      saveTable: () => null,
      saveGame: () => null,
      appendEvent: () => null,
      loadGame: () => null,
      hasGame: () => false,
    },
    randomBelow: stackedDeck(FULL_DECK, deals, () => 0),
    newToken: () => (++tokens).toString(16).padStart(4, '0').repeat(8),
    thinker: { move: (view) => Promise.resolve(scriptedMove(view)), hint: notInLesson },
    analysis: { rounds: notInLesson, review: notInLesson },
    network: () => ({ port: 0, addresses: [] }),
    platform: 'linux',
    fileProblems: [],
    log: (line) => console.error(line),
  };
}

/** Starts the lesson's game on a real table of its own, which lives in this page alone. */
export function openLessonTable(name: string, face?: Face): LessonTable {
  const snapshot = shallowRef<Snapshot | null>(null);
  const isReading = (): boolean => snapshot.value !== null && awaitsReader(snapshot.value);
  const clock = readingClock(isReading);
  const ports = lessonPorts(clock);
  const table = new Table(ports, newTableState(ports.newToken(), null), null);

  function admit(isHost: boolean, show: Link['show']): Viewer {
    const link = { isRemote: false, show, send() {}, close() {} };
    return table.admit(link, undefined, isHost);
  }
  function arrange(viewer: Viewer, request: Request): void {
    const error = table.handle(viewer, request);
    if (typeof error === 'string') throw new Error(`The lesson's "${request.type}" was refused: ${error}`);
  }

  const learner = admit(false, (latest) => (snapshot.value = replaceEqualDeep(snapshot.value, latest)));
  const teacher = admit(true, () => {});
  arrange(learner, { type: 'join', name, face });
  range(OPPONENTS).forEach(() => arrange(teacher, { type: 'add-bot' }));
  arrange(teacher, { type: 'configure', takeBacks: false });
  arrange(teacher, { type: 'set-rules', rules: LESSON_RULES });
  arrange(teacher, { type: 'set-dealer', player: snapshot.value?.players[LEARNER]?.id ?? null });
  arrange(teacher, { type: 'start' });

  return {
    snapshot,
    async request(request) {
      const result = await table.handle(learner, request);
      return result === null || typeof result === 'string' ? { error: result } : { error: null, ...result };
    },
    goOn: () => isReading() && clock.goOn(),
    close: () => table.close(),
  };
}
