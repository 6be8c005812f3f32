import { checkRules, checkRulesAlone, checkSeating, type GameView, type PadView } from '../engine';
import type { Snapshot } from './snapshot';

function viewFits(view: GameView | PadView, players: number): boolean {
  const { results, round } = view;
  const rounds = round ? [...results, round] : results;
  const lists = [
    view.totals,
    view.places,
    ...results.map(({ tricks }) => tricks),
    ...rounds.map(({ bids }) => bids),
  ];
  const indexes = rounds.flatMap(({ dealer, changed }) => [dealer, changed?.player]);
  if (round) {
    lists.push(round.hasBid.map(Number));
    indexes.push(round.leader ?? 0, round.turn ?? 0);
  }
  return lists.every((list) => list.length === players) && indexes.every((index) => (index ?? 0) < players);
}

function gameFits(game: GameView, players: number, rounds: number): boolean {
  const { round, seating, adjustments } = game;
  if (game.players !== players || checkRules(game.rules, game.startedWith) || !viewFits(game, players))
    return false;
  const indexes = [game.firstDealer, game.dealer, game.seat ?? 0, ...adjustments.map(({ player }) => player)];
  if (Math.max(...indexes) >= players || game.results.length > rounds) return false;
  if (checkSeating(seating, players, 'cards')) return false;
  if (!round) return true;
  const plays = (player: number | null): boolean => player === null || round.seating.includes(player);
  return (
    round.index < rounds &&
    !checkSeating(round.seating, players, 'cards') &&
    [round.dealer, round.leader, round.turn].every(plays) &&
    round.trick.length < round.seating.length &&
    [round.handSizes, round.taken, round.foreheads ?? round.taken].every((list) => list.length === players) &&
    round.finishedTricks.every(({ leader, winner, cards }) => {
      return plays(leader) && plays(winner) && cards.length === round.seating.length;
    })
  );
}

function padFits(pad: PadView, players: number): boolean {
  const { round, seating, adjustments } = pad;
  const marked = [...pad.results, round].flatMap((each) => each?.marked ?? []);
  const indexes = [
    ...seating,
    ...pad.chairs,
    ...marked,
    ...adjustments.map(({ player }) => player),
    round?.proposed?.player ?? 0,
  ];
  return (
    !checkRules(pad.rules, pad.startedWith, 'pad') &&
    viewFits(pad, players) &&
    new Set(pad.chairs).size === players &&
    indexes.every((index) => index < players) &&
    (!round ||
      (round.tricks.length === players && round.index < pad.plan.length && seating.includes(round.dealer)))
  );
}

/** Whether a well-formed snapshot's parts agree, so that a bad host cannot send a screen past the end of a list. */
export function isConsistent(snapshot: Snapshot): boolean {
  const { table, players, you, plan, awaited, game, pad, takeBack, takenBack, manage } = snapshot;
  const plays = [takeBack, manage?.takeBack, takenBack, ...(takenBack?.later ?? [])];
  if (plays.some((play) => play && play.seat >= players.length)) return false;
  if (checkRulesAlone(table.rules) || Math.max(you.player ?? -1, ...awaited) >= players.length) return false;
  if (table.stage === 'lobby') return !game && !pad;
  if (table.mode === 'pad') return !game && pad !== null && padFits(pad, players.length);
  return !pad && game !== null && gameFits(game, players.length, plan.length);
}
