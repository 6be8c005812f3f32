import { hintFor, quickMove } from '../shared/bots';
import { deckFor, STANDARD_RULES, type Card, type RandomBelow, type Rules } from '../shared/engine';
import { cards, seededBelow } from '../shared/engine/test-kit';
import { roundOf, type Request, type RequestOf, type Snapshot } from '../shared/protocol';
import { stackedDeck } from '../shared/table/stacked-deck';
import { answerTo, mustAct, type Condition } from './player';
import { MemoryStore, TestTable, type Visitor } from './table';

export interface Staging extends Omit<RequestOf<'configure'>, 'type'> {
  /** The first one leads and the last one deals. */
  names: readonly string[];
  rules?: Partial<Rules>;
  seed?: number;
  /** For the first round. A hand is written as '2C KH'. */
  hands?: readonly string[];
  turned?: Card;
  bids?: readonly number[];
}

const isIn = (phase: string, snapshot: Snapshot) => !snapshot.hold && roundOf(snapshot)?.phase === phase;
const cardsDown = (snapshot: Snapshot) =>
  isIn('playing', snapshot) && (snapshot.game?.round?.trick.length ?? 0);

/** In the order in which they come. */
const CHECKPOINTS = {
  bidding: (snapshot) => isIn('bidding', snapshot),
  'last-bid': (snapshot) => isIn('bidding', snapshot) && snapshot.awaited.length === 1,
  count: ({ hold }) => hold === 'count',
  reveal: ({ hold }) => hold === 'reveal',
  change: (snapshot) => isIn('changing', snapshot),
  lead: (snapshot) => cardsDown(snapshot) === 0,
  'last-card': (snapshot) =>
    snapshot.awaited.length > 0 &&
    cardsDown(snapshot) === (snapshot.game?.round?.seating ?? snapshot.players).length - 1,
  trick: ({ hold }) => hold === 'trick',
  round: ({ hold }) => hold === 'round',
  finished: ({ table }) => table.stage === 'finished',
} satisfies Record<string, Condition>;

/** A name, or a condition on what the host sees. */
export type Checkpoint = keyof typeof CHECKPOINTS | Condition;

/** Random numbers that first draw the given cards from the deck. */
function stagedRandom({ names, rules, hands = [], turned, seed = 1 }: Staging): RandomBelow {
  const wanted = [...hands.flatMap(cards), ...(turned ? [turned] : [])];
  const deck = wanted.length > 0 ? deckFor({ ...STANDARD_RULES, ...rules }, names.length) : [];
  return stackedDeck(deck, [wanted], seededBelow(seed));
}

/** A seeded game on the real table. It begins in the lobby, and stands still until it is told to go on. */
export class StagedGame extends TestTable {
  readonly players: Visitor[];
  /** What the seats bid in the round that is next to be bid. Where the rules forbid it, they bid sensibly. */
  bids: readonly number[];
  private readonly rules: Partial<Rules> | undefined;

  constructor(staging: Staging) {
    super(new MemoryStore(), staging.seed ?? 1, {
      randomBelow: stagedRandom(staging),
      thinker: { move: async (view) => quickMove(view), hint: async (view) => hintFor(view) },
    });
    const { names, rules, bids = [], name, mode, pace, hints, takeBacks } = staging;
    this.bids = bids;
    this.rules = rules;
    this.players = [...this.seat(...names)];
    this.host.send({ type: 'configure', name, mode, pace, hints, takeBacks, private: staging.private });
    if (rules) this.host.send({ type: 'set-rules', rules: { ...STANDARD_RULES, ...rules } });
  }

  get round() {
    return this.host.snapshot.game!.round!;
  }

  /** What a seat sees now, whoever holds it. */
  seenBy(seat: number): Snapshot {
    return this.connectionOf(seat).snapshot;
  }

  /** Acts for a seat, whoever holds it. Throws on a refusal. */
  sendFor(seat: number, request: Request) {
    const error = this.table.handle(this.connectionOf(seat).viewer, request);
    if (typeof error === 'string') throw new Error(`"${request.type}" was refused: ${error}`);
  }

  bidFor(seat: number, bid: number) {
    this.sendFor(seat, { type: 'bid', prompt: this.seenBy(seat).prompt!.id, bid });
  }

  /** Someone asks to join a dealt game, and the host says yes. */
  letIn(name: string, answer: { seat?: number; points?: number } = {}): Visitor {
    const visitor = this.visit();
    visitor.send({ type: 'claim', player: null, name });
    this.host.send({
      type: 'answer-claim',
      claim: this.host.snapshot.manage!.claims.at(-1)!.id,
      approve: true,
      ...answer,
    });
    this.players.push(visitor);
    return visitor;
  }

  /** Brings back a player who has dropped out. */
  bringBack(seat: number) {
    this.players[seat] = this.visit({ token: this.players[seat]!.token });
  }

  /** The next thing that happens: the start, one move, or the end of a wait. */
  step() {
    const { table, awaited } = this.host.snapshot;
    if (table.stage === 'lobby') return this.start(this.rules ?? table.rules);
    const present = this.table.connections.map(({ snapshot }) => snapshot);
    const mover = awaited
      .flatMap((seat) => present.find(({ you }) => you.player === seat) ?? [])
      .find(mustAct);
    if (!mover) return this.clock.skipToNext();

    const { id, choice } = mover.prompt!;
    const seat = mover.you.player!;
    const bid = choice.kind === 'bid' ? choice.options.find((each) => each === this.bids[seat]) : undefined;
    this.sendFor(seat, bid === undefined ? answerTo(mover) : { type: 'bid', prompt: id, bid });
    if (roundOf(this.host.snapshot)?.phase !== 'bidding') this.bids = [];
  }

  /** Plays on until the checkpoint is there, in the given round if any. The first round is 1. */
  async playTo(checkpoint: Checkpoint, round?: number) {
    const isReached = typeof checkpoint === 'string' ? CHECKPOINTS[checkpoint] : checkpoint;
    const isThere = (snapshot: Snapshot) =>
      (round === undefined || roundOf(snapshot)?.index === round - 1) && isReached(snapshot);
    while (!isThere(this.host.snapshot)) {
      if (CHECKPOINTS.finished(this.host.snapshot))
        throw new Error(`The game ended before ${String(checkpoint)}`);
      this.step();
      // Lets a bot's thought arrive.
      await this.clock.settle();
    }
  }

  private connectionOf(seat: number) {
    const connection = this.table.connections.find(({ snapshot }) => snapshot.you.player === seat);
    if (!connection) throw new Error(`Nobody is connected to seat ${seat}`);
    return connection;
  }
}

export interface Viewing extends Staging {
  /** The first seat unless given. Null is the display. */
  viewer?: number | null;
  /** Stops when this many are scored. */
  rounds?: number;
}

/** What one viewer sees of a staged game: the lobby, and then one snapshot for each step. */
export function snapshotsSeen({ viewer = 0, rounds, ...staging }: Viewing): Snapshot[] {
  const game = new StagedGame(staging);
  const watcher =
    viewer === null ? game.visit({ code: game.table.code ?? undefined }) : game.players[viewer]!;
  const isLast = (snapshot: Snapshot) =>
    CHECKPOINTS.finished(snapshot) ||
    (CHECKPOINTS.round(snapshot) && snapshot.game!.results.length === rounds);
  const seen = [watcher.snapshot];
  while (!isLast(watcher.snapshot)) {
    game.step();
    seen.push(watcher.snapshot);
  }
  return seen;
}
