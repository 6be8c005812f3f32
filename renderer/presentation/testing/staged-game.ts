import { below, quickMove, seededRandom } from '../../../shared/bots';
import {
  apply,
  awaitedIn,
  choiceFor,
  isFinished,
  planToDeal,
  shuffleAndDeal,
  STANDARD_RULES,
  startGame,
  viewFor,
} from '../../../shared/engine';
import type { Action, Card, Game, Rules } from '../../../shared/engine';
import type { Hold, Snapshot } from '../../../shared/protocol';

export interface Staging {
  names: readonly string[];
  rules?: Partial<Rules>;
  /** Whose snapshots these are: the first seat, which also leads, unless given. Null is the display. */
  viewer?: number | null;
  seed?: number;
  /** For the first round. Hands are written as '2C KH'. */
  hands?: readonly string[];
  bids?: readonly number[];
  rounds?: number;
}

export function lobbySnapshot(
  names: readonly string[],
  viewer: number | null,
  rules = STANDARD_RULES,
): Snapshot {
  return {
    type: 'snapshot',
    table: {
      id: 'table',
      name: '',
      mode: 'cards',
      stage: 'lobby',
      rules,
      rulesProblem: null,
      pace: 'instant',
      hints: false,
      code: null,
      joinUrl: 'http://127.0.0.1:5252/',
      wifi: null,
      network: 'up',
      firstDealer: null,
      controller: null,
      paused: null,
      gameId: null,
    },
    players: names.map((name, look) => ({
      id: `player-${look}`,
      name,
      kind: 'human',
      level: null,
      look,
      away: false,
      standIn: false,
    })),
    you: { player: viewer, manages: false, isHost: false, claim: null },
    plan: [],
    awaited: [],
    game: null,
    pad: null,
    padRevision: 0,
    hold: null,
    prompt: null,
    manage: null,
  };
}

/** Every snapshot that one viewer gets of a seeded game, from the lobby on, with the holds of a real table. */
export function stageGame({ names, viewer = 0, seed = 1, rounds = Infinity, ...given }: Staging): Snapshot[] {
  const rules = { ...STANDARD_RULES, ...given.rules };
  const lobby = lobbySnapshot(names, viewer, rules);
  const random = seededRandom(seed);
  const snapshots = [lobby];
  let game: Game = startGame(rules, names.length, names.length - 1);

  function show(hold: Hold | null) {
    const view = viewFor(game, viewer);
    const stage = view.finished && !hold ? 'finished' : 'playing';
    const prompt = view.choice && !hold ? { id: `prompt-${snapshots.length}`, choice: view.choice } : null;
    snapshots.push({
      ...lobby,
      table: { ...lobby.table, stage, gameId: `staged-game-${seed}` },
      plan: game.plan,
      awaited: hold ? [] : awaitedIn(view.round, [...names.keys()]),
      game: view,
      hold,
      prompt,
    });
  }

  function act(action: Action) {
    const outcome = apply(game, action);
    if (!outcome.ok) throw new Error(`The staged game refused ${JSON.stringify(action)}`);
    game = outcome.state;
  }

  function move() {
    const round = game.round!;
    const seat = round.sealed.findIndex(
      (sealed, each) => choiceFor(game, each) && (round.phase !== 'bidding' || sealed === null),
    );
    const view = viewFor(game, seat);
    const staged = round.index === 0 && round.phase === 'bidding' ? given.bids?.[seat] : undefined;
    const chosen =
      view.choice!.kind === 'forehead-card' ? round.hands[seat]![0]! : (staged ?? quickMove(view));
    act(
      typeof chosen === 'number' ? { type: 'bid', seat, bid: chosen } : { type: 'play', seat, card: chosen },
    );
    if (game.round!.finishedTricks.length > round.finishedTricks.length) show('trick');
    if (game.round!.phase === 'counting') {
      show('count');
      act({ type: 'reveal' });
      show('reveal');
    }
    show(game.round!.phase === 'done' ? 'round' : null);
  }

  while (!isFinished(game) && game.results.length < rounds) {
    const deal = shuffleAndDeal(rules, names.length, planToDeal(game), (limit) => below(random, limit));
    const hands = game.round ? undefined : given.hands?.map((hand) => hand.split(' ') as Card[]);
    act({ type: 'deal', ...deal, hands: hands ?? deal.hands });
    show(null);
    while (game.round!.phase !== 'done') move();
  }
  if (isFinished(game)) show(null);
  return snapshots;
}

export function withAway(snapshot: Snapshot, seat: number): Snapshot {
  return {
    ...snapshot,
    players: snapshot.players.map((player, each) => ({ ...player, away: each === seat })),
  };
}
