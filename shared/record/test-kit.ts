import { padChoiceFor, STANDARD_RULES, SUITS, type PadAction, type RandomBelow, type Rules } from '../engine';
import { seededBelow, pick, randomAction, randomSeatChange } from '../engine/test-kit';
import {
  extendRecord,
  FORMAT,
  FORMAT_VERSION,
  isRecordFinished,
  readRecord,
  startRecord,
  type CardsRecord,
  type GameEvent,
  type GameRecord,
  type Header,
  type PadRecord,
} from './index';

const NAMES = ['Åse', 'Bjørn', 'Kari', 'Ola', 'Siv', 'Tor', 'Eli', 'Per', 'Ida', 'Jon'];

export interface Start extends Partial<Omit<Header, 'rules' | 'players'>> {
  readonly rules?: Partial<Rules>;
  readonly names?: readonly string[] | number;
}

function newRecord({ rules, names = 3, ...header }: Start): GameRecord {
  return startRecord({
    format: FORMAT,
    version: FORMAT_VERSION,
    id: 'test-game',
    startedAt: '2025-07-01T12:00:00.000Z',
    title: '',
    mode: 'cards',
    rules: { ...STANDARD_RULES, ...rules },
    players: (typeof names === 'number' ? NAMES.slice(0, names) : names).map((name) => ({ name, bot: null })),
    dealer: 0,
    carried: null,
    ...header,
  });
}

/** Throws if the engine refuses. */
export function withEvents<Kind extends GameRecord>(record: Kind, ...events: readonly GameEvent[]): Kind {
  return events.reduce((before, event) => {
    const outcome = extendRecord(before, event);
    if (!outcome.ok) throw new Error(`${JSON.stringify(event)} was refused: ${outcome.refusal}`);
    return outcome.state as Kind;
  }, record);
}

export function recordIn(text: string): GameRecord {
  const read = readRecord(text);
  if (!read.ok) throw new Error(JSON.stringify(read.problem));
  return read.record;
}

/** Plays on at random until `isDone`, or to the end. */
export function playOn(
  start: CardsRecord,
  seed: number,
  isDone: (record: CardsRecord) => boolean = () => false,
  latecomers = false,
): CardsRecord {
  const randomBelow = seededBelow(seed);
  let record = start;
  while (!isRecordFinished(record) && !isDone(record)) {
    const change = latecomers ? randomSeatChange(record.game, randomBelow) : null;
    const action = change ?? randomAction(record.game, randomBelow);
    const who = action.type === 'arrive' && { type: action.type, name: `Gjest ${record.players.length}` };
    record = withEvents(record, { ...who, ...action } as GameEvent);
  }
  return record;
}

/** A dealt game, played at random for so many rounds. The same seed gives the same start of a longer one. */
export function dealtGame({
  seed = 1,
  rounds = Infinity,
  latecomers,
  ...start
}: Start & { seed?: number; rounds?: number; latecomers?: boolean } = {}) {
  return playOn(
    newRecord(start) as CardsRecord,
    seed,
    ({ game }) => game.results.length >= rounds,
    latecomers,
  );
}

/** A pad with one round for each pair of bids and tricks, as in `'1 0 0 / 1 0 0'`. Bids may add up. */
export function padGame(rounds: readonly string[], start: Start = {}): PadRecord {
  const rules = { ladder: 'up', peak: Math.max(1, rounds.length), hook: 'none', ...start.rules } as const;
  const events = rounds.flatMap((text, round): PadAction[] => {
    const [bids = [], taken = []] = text.split('/').map((half) => half.trim().split(' ').map(Number));
    return [
      ...bids.map((bid, player) => ({ type: 'bid', round, player, bid }) as const),
      ...taken.map((tricks, player) => ({ type: 'tricks', round, player, tricks }) as const),
      { type: 'score', round },
    ];
  });
  return withEvents(newRecord({ ...start, rules, mode: 'pad' }) as PadRecord, ...events);
}

/** The next entry of the round in progress. */
function nextEntry({ game: pad }: PadRecord, randomBelow: RandomBelow): PadAction {
  const { round: open, seating, results } = pad;
  const round = results.length;
  if (!open) return { type: 'undo' };
  if (open.counting) return { type: 'reveal' };
  if (open.trump === 'drawn') return { type: 'trump', round, trump: pick(SUITS, randomBelow) };
  const bidder = seating.find((player) => padChoiceFor(pad, player));
  if (bidder !== undefined) return { type: 'bid', round, player: bidder, bid: randomBelow(open.cards + 1) };
  const [player, ...rest] = seating.filter((each) => open.tricks[each] === null);
  if (player === undefined) return { type: 'score', round };
  const left = open.tricks.reduce<number>((cards, tricks) => cards - (tricks ?? 0), open.cards);
  return { type: 'tricks', round, player, tricks: rest.length > 0 ? randomBelow(left + 1) : left };
}

type MoreEvents = (round: number, player: number) => GameEvent[];

/** Anything else that can happen to a pad. Much of it is refused at any one moment. */
function interruption({ game: pad }: PadRecord, randomBelow: RandomBelow, more: MoreEvents): GameEvent {
  const round = pad.results.length;
  const player = pick(pad.seating, randomBelow);
  return pick<GameEvent>(
    [
      { type: 'undo' },
      { type: 'undo' },
      { type: 'seal', player, bid: randomBelow(2) },
      { type: 'seal', player, bid: randomBelow(2) },
      { type: 'count', round },
      { type: 'overrule', round },
      { type: 'dealer', round, player },
      { type: 'bid', round, player, bid: null },
      { type: 'bid', round: randomBelow(round + 1), player, bid: randomBelow(2) },
      { type: 'adjust', player, points: randomBelow(21) - 10, note: 'Juks' },
      { type: 'arrive', name: `Gjest ${pad.names.length}`, seat: 0, points: randomBelow(30) },
      { type: 'reseat', seating: pad.seating.filter((other) => other !== player) },
      { type: 'rename', player, name: `Navn ${randomBelow(1000)}`, bot: null },
      ...more(round, player),
    ],
    randomBelow,
  );
}

/** The pad after each step of a disorderly evening. */
export function* disorderlyPad(
  start: Start,
  seed: number,
  steps: number,
  more: MoreEvents = () => [],
): Generator<PadRecord> {
  const randomBelow = seededBelow(seed);
  let record = newRecord({ ...start, mode: 'pad' }) as PadRecord;
  for (let step = 0; step < steps; step++) {
    const outcome = extendRecord(
      record,
      randomBelow(3) === 0 ? interruption(record, randomBelow, more) : nextEntry(record, randomBelow),
    );
    if (outcome.ok) yield (record = outcome.state as PadRecord);
  }
}
