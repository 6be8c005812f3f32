import { below, seededRandom, type Move } from '../../shared/bots';
import {
  apply,
  at,
  choiceFor,
  isFinished,
  planToDeal,
  range,
  shuffleAndDeal,
  startGame,
  viewFor,
} from '../../shared/engine';
import type { Action, Game, GameView, Rules, Seat } from '../../shared/engine';

export type Player = (view: GameView) => Move | Promise<Move>;

function seatToAct(game: Game): Seat {
  const seat = range(game.players).find(
    (each) => choiceFor(game, each) && (game.round?.phase !== 'bidding' || game.round.sealed[each] === null),
  );
  if (seat === undefined) throw new Error('Nobody is to move');
  return seat;
}

async function askPlayer(game: Game, players: readonly Player[]): Promise<Action> {
  const seat = seatToAct(game);
  const view = viewFor(game, seat);
  if (!view.choice || view.choice.kind === 'forehead-card') {
    return { type: 'play', seat, card: at(at(game.round?.hands ?? [], seat), 0) };
  }
  const legal: readonly Move[] = view.choice.options;
  const move = await at(players, seat)(view);
  if (!legal.includes(move))
    throw new Error(`Seat ${seat} chose ${JSON.stringify(move)}, which is not among ${legal.join(' ')}`);
  return typeof move === 'number' ? { type: 'bid', seat, bid: move } : { type: 'play', seat, card: move };
}

/** A whole game on the real engine. The seed alone decides the cards and the first dealer. */
export async function playGame(rules: Rules, players: readonly Player[], seed: number): Promise<Game> {
  const random = seededRandom(seed);
  let game = startGame(rules, players.length, below(random, players.length));
  while (!isFinished(game)) {
    const phase = game.round?.phase ?? 'done';
    const action: Action =
      phase === 'done'
        ? {
            type: 'deal',
            ...shuffleAndDeal(rules, game.players, planToDeal(game), (limit) => below(random, limit)),
          }
        : phase === 'counting'
          ? { type: 'reveal' }
          : await askPlayer(game, players);
    const outcome = apply(game, action);
    if (!outcome.ok) throw new Error(`The engine refused a ${action.type}: ${outcome.refusal}`);
    game = outcome.state;
  }
  return game;
}
