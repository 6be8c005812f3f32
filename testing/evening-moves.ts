import { expect, test } from 'vitest';
import { MODES, STANDARD_RULES, type ScorerAction } from '../shared/engine';
import { FACES } from '../shared/protocol/faces';
import type { PlayerInfo, Request } from '../shared/protocol';
import { Evening } from './evening';
import { takeBackOffered } from './player';
import type { Visitor } from './table';

/** Something that happens in an evening. False if it could not happen just now. */
type Move = (evening: Evening) => boolean | Promise<boolean>;

const seats = ({ snapshot }: Evening) => snapshot.seats ?? snapshot.players;
const isOver = ({ snapshot }: Evening) => snapshot.seats !== undefined;

function manage(request: (evening: Evening) => Request | undefined): Move {
  return (evening) => {
    const made = request(evening);
    return made !== undefined && evening.ask(evening.manager, made);
  };
}

function aboutSeat(request: (seat: PlayerInfo, evening: Evening) => Request): Move {
  return manage((evening) => {
    const seat = evening.any(seats(evening));
    return seat && request(seat, evening);
  });
}

function byPerson(request: (name: string, evening: Evening) => Request | undefined): Move {
  return (evening) => {
    const person = evening.any(evening.present);
    const made = person && request(person.name, evening);
    return made !== undefined && evening.ask(person?.phone, made);
  };
}

/** Another spelling, which still tells whose name it is. */
function respelt(name: string, evening: Evening): string {
  return `${name.split(' ')[0]} ${evening.random(100)}`;
}

function write(evening: Evening, action: ScorerAction): boolean {
  return evening.move(evening.manager, { type: 'pad', action }, action);
}

function answerPrompts(evening: Evening): boolean {
  const moved = evening.present.map(({ phone }) => {
    const { prompt, you, game } = phone.snapshot;
    if (!prompt) return false;
    if (!game) {
      const bid = evening.any('options' in prompt.choice ? prompt.choice.options.map(Number) : []) ?? 0;
      return evening.move(phone, { type: 'bid', prompt: prompt.id, bid }, { player: you.player, bid });
    }
    const request = phone.answer();
    const event = { ...request, seat: you.player };
    Reflect.deleteProperty(event, 'prompt');
    return evening.move(phone, request, event);
  });
  return moved.includes(true);
}

/** Sent twice, as by a double tap. */
function takeBack(evening: Evening, asker: Visitor | undefined): boolean {
  const request = asker && takeBackOffered(asker.snapshot);
  if (!asker || !request) return false;
  const { seat, card } = (asker.snapshot.takeBack ?? asker.snapshot.manage?.takeBack)!;
  expect(evening.move(asker, request, { type: 'take-back', seat, card }), 'an offer holds').toBe(true);
  expect(asker.ask(request), 'a card goes back once').toBe('stale-prompt');
  return true;
}

/** Random moves seldom get through the bidding before something else ends the game. */
async function playSomeCards(evening: Evening): Promise<boolean> {
  for (let turn = 0; turn < 6 && !evening.snapshot.manage!.takeBack; turn++) {
    if (!answerPrompts(evening) || evening.snapshot.hold) await evening.table.clock.pass(2000);
  }
  return evening.snapshot.manage!.takeBack !== undefined;
}

function scoreRound(evening: Evening): boolean {
  const { pad } = evening.snapshot;
  if (!pad?.round) return false;
  const { index: round, cards } = pad.round;
  const taker = evening.any(pad.seating);
  for (const player of pad.seating) write(evening, { type: 'bid', round, player, bid: evening.random(2) });
  for (const player of pad.seating)
    write(evening, { type: 'tricks', round, player, tricks: player === taker ? cards : 0 });
  return write(evening, { type: 'score', round });
}

function onPad(action: (columns: number[], evening: Evening) => ScorerAction): Move {
  return (evening) => {
    const { pad, players } = evening.snapshot;
    return pad !== null && write(evening, action([...players.keys()], evening));
  };
}

function asCorrection(move: Move): Move {
  return async (evening) => {
    const isDone = await move(evening);
    if (isDone) evening.corrected();
    return isDone;
  };
}

function when(condition: (evening: Evening) => boolean, move: Move): Move {
  return (evening) => condition(evening) && move(evening);
}

function always(action: (evening: Evening) => Promise<void>): Move {
  return (evening) => action(evening).then(() => true);
}

const handOver = byPerson((name, evening) => {
  const seat = evening.any(seats(evening));
  return seat && { type: 'claim', player: seat.id, name };
});

const askToJoin = byPerson((name) => ({ type: 'claim', player: null, name }));

/** Steps that people take one after another, and that random moves would seldom put in a row. */
function inTurn(...moves: Move[]): Move {
  return async (evening) => {
    for (const move of moves) if (!(await move(evening))) return false;
    return true;
  };
}

const approveLast = manage(({ snapshot }) => {
  const claim = snapshot.manage!.claims.at(-1);
  return claim && { type: 'answer-claim', claim: claim.id, approve: true };
});

async function borrowPhone(evening: Evening): Promise<boolean> {
  const person = evening.any(evening.present.filter(({ phone }) => phone.snapshot.you.player !== null));
  if (!person) return false;
  const { id, token } = person.phone;
  await evening.connect(person, 'a-spare-phone');
  person.ownToken ??= token;
  return evening.ask(person.phone, { type: 'claim', player: id, loan: true });
}

async function wakeOwnPhone(evening: Evening): Promise<boolean> {
  const person = evening.any(evening.people.filter(({ ownToken }) => ownToken));
  if (!person) return false;
  await evening.connect(person, person.ownToken);
  person.ownToken = undefined;
  return true;
}

/** Each row is a name, how often it is tried, and the move. */
const MOVES: readonly (readonly [string, number, Move])[] = [
  ['join', 12, byPerson((name) => ({ type: 'join', name }))],
  ['add a bot', 1, manage(() => ({ type: 'add-bot' }))],
  ['pick a mode', 3, manage((evening) => ({ type: 'configure', mode: evening.any(MODES) }))],
  ['lock or open the table', 2, manage(({ random }) => ({ type: 'configure', private: random(2) === 0 }))],
  ['start', 6, manage(() => ({ type: 'start' }))],
  ['bid and play', 20, answerPrompts],
  ['wait', 14, always(({ table }) => table.clock.pass(6000))],
  [
    'take one’s card back',
    4,
    inTurn(playSomeCards, (evening) =>
      takeBack(evening, evening.present.find(({ phone }) => phone.snapshot.takeBack)?.phone),
    ),
  ],
  ['take anyone’s card back', 3, inTurn(playSomeCards, (evening) => takeBack(evening, evening.manager))],
  [
    'allow or forbid take-backs',
    1,
    manage(({ random }) => ({ type: 'configure', takeBacks: random(4) > 0 })),
  ],
  [
    'allow hints',
    2,
    aboutSeat(({ id }, { random }) => ({ type: 'allow-hints', player: id, on: random(3) > 0 })),
  ],
  ['score a round', 5, scoreRound],
  ['deal again', 3, manage(() => ({ type: 'redeal' }))],
  ['pause or go on', 2, manage(({ random }) => ({ type: 'pause', paused: random(4) === 0 }))],
  ['end the game', 2, manage(() => ({ type: 'end-game' }))],
  ['play again', 2, manage(() => ({ type: 'rematch' }))],
  ['put aside', 3, manage(() => ({ type: 'to-lobby' }))],
  [
    'continue from the book',
    5,
    (evening) => {
      const game = evening.any([...evening.store.games.keys()]);
      return game !== undefined && evening.ask(evening.table.host, { type: 'resume', game });
    },
  ],
  [
    'continue from a phone',
    4,
    (evening) => {
      const phone = evening.present.find((person) => person.phone.snapshot.manage?.setAside?.length)?.phone;
      const game = evening.any(phone?.snapshot.manage?.setAside ?? [])?.game;
      return game !== undefined && evening.ask(phone, { type: 'resume', game });
    },
  ],
  ['leave', 3, byPerson(() => ({ type: 'leave' }))],
  ['remove', 2, aboutSeat(({ id }) => ({ type: 'remove-player', player: id }))],
  ['take a new name', 2, byPerson((name, evening) => ({ type: 'rename', name: respelt(name, evening) }))],
  [
    'give a new name',
    1,
    aboutSeat(({ id, name }, evening) => ({
      type: 'rename-player',
      player: id,
      name: respelt(name, evening),
    })),
  ],
  [
    'pick an animal',
    1,
    aboutSeat(({ id }, evening) => ({ type: 'set-face', player: id, face: evening.any(FACES)! })),
  ],
  ['set a level', 1, aboutSeat(({ id }) => ({ type: 'set-bot-level', player: id, level: 'easy' }))],
  [
    'ask for one’s own seat',
    5,
    byPerson((name, evening) => {
      const seat = seats(evening).find((each) => each.name.startsWith(name));
      return seat && { type: 'claim', player: seat.id };
    }),
  ],
  ['ask for another’s seat', 4, handOver],
  ['take over a seat', 10, inTurn(handOver, approveLast)],
  [
    'start another game',
    3,
    inTurn(
      manage(() => ({ type: 'to-lobby' })),
      manage(() => ({ type: 'start' })),
    ),
  ],
  ['ask for a seat after the game', 8, when(isOver, handOver)],
  [
    'answer a request',
    14,
    manage((evening) => {
      const claim = evening.any(evening.snapshot.manage!.claims);
      return claim && { type: 'answer-claim', claim: claim.id, approve: evening.random(6) > 0 };
    }),
  ],
  ['hand over the controls', 4, aboutSeat(({ id }) => ({ type: 'give-controls', player: id }))],
  ['let a bot stand in', 3, aboutSeat(({ id }) => ({ type: 'stand-in', player: id, on: true }))],
  [
    'sit out or change seats',
    5,
    onPad((columns, { random }) => ({
      type: 'reseat',
      seating: columns.filter(() => random(4) > 0).reverse(),
    })),
  ],
  [
    'arrive late',
    3,
    onPad((columns) => ({ type: 'arrive', name: `Guest ${columns.length}`, seat: 0, points: 5 })),
  ],
  ['ask to join', 3, askToJoin],
  [
    'join late',
    6,
    inTurn(
      askToJoin,
      manage(({ snapshot, random }) => ({
        type: 'answer-claim',
        claim: snapshot.manage!.claims.at(-1)!.id,
        approve: true,
        seat: random(3),
        points: random(9),
      })),
    ),
  ],
  [
    'sit out or come back',
    6,
    aboutSeat(({ id }, { random }) => ({
      type: 'sit-out',
      player: id,
      on: random(2) === 0,
    })),
  ],
  [
    'change chairs',
    3,
    manage((evening) => ({
      type: 'reorder',
      players: seats(evening)
        .map(({ id }) => id)
        .reverse(),
    })),
  ],
  [
    'mend a starting score',
    4,
    aboutSeat(({ id }, { random }) => ({ type: 'set-starting-points', player: id, points: random(3) })),
  ],
  ['start without someone', 2, aboutSeat(({ id }) => ({ type: 'start', sitOut: [id] }))],
  ['undo', 2, asCorrection(onPad(() => ({ type: 'undo' })))],
  [
    'correct a bid',
    2,
    asCorrection(
      onPad((columns, evening) => ({ type: 'bid', round: 0, player: evening.any(columns)!, bid: 1 })),
    ),
  ],
  [
    'correct a name',
    2,
    when(
      isOver,
      asCorrection(
        manage((evening) => {
          const { id, name } = evening.any(evening.snapshot.players)!;
          return { type: 'rename-player', player: id, name: respelt(name, evening), correct: true };
        }),
      ),
    ),
  ],
  [
    'go out of range',
    2,
    always(async (evening) => {
      const person = evening.any(evening.people)!;
      person.isInRange = false;
      await person.phone.drop();
    }),
  ],
  ['reconnect', 12, always((evening) => evening.connect(evening.any(evening.people)!))],
  ['borrow a phone', 3, inTurn(borrowPhone, approveLast)],
  ['wake one’s own phone', 2, wakeOwnPhone],
  ['change phones', 1, always((evening) => evening.connect(evening.any(evening.people)!, 'unknown-token'))],
  [
    'look on',
    3,
    always(async (evening) => {
      await evening.onlooker.drop();
      evening.onlooker = evening.table.visit();
    }),
  ],
  ['restart', 2, always((evening) => evening.restart(false))],
  ['open a new table', 1, always((evening) => evening.restart(true))],
];

const BY_WEIGHT = MOVES.flatMap((row) => Array.from({ length: row[1] }, () => row));
const STEPS = 300;
/** Played only while some kind of move has not yet been made. */
const SPARE_EVENINGS = 20;

/** Gives the names of the moves that were made, in order. */
async function playEvening(seed: number): Promise<string[]> {
  const evening = new Evening(seed);
  const rules = { ...STANDARD_RULES, ladder: 'down', peak: 2, hook: 'none' } as const;
  evening.table.host.send({ type: 'set-rules', rules });
  const made: string[] = [];
  for (let step = 0; step < STEPS; step++) {
    const [name, , move] = evening.any(BY_WEIGHT)!;
    const { gameId } = evening.snapshot.table;
    try {
      if (await move(evening)) made.push(name);
      await evening.table.clock.pass(300);
      evening.check(gameId);
    } catch (cause) {
      throw new Error(`Seed ${seed} failed at "${name}", after: ${made.slice(-15).join(', ')}`, { cause });
    }
  }
  return made;
}

export function testEvenings(count: number): void {
  test(`in ${count} random evenings, what was played stays played, saved, and its player’s own`, async () => {
    const unmade = new Set(MOVES.map(([name]) => name));
    for (let seed = 1; seed <= count || (unmade.size > 0 && seed <= count + SPARE_EVENINGS); seed++) {
      for (const name of await playEvening(seed)) unmade.delete(name);
    }
    expect([...unmade], 'moves never made').toEqual([]);
  });
}
