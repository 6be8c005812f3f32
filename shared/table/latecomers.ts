// Joining a dealt game that has begun. The engine says what that does to the rounds.
import { checkSeating, startingPointsOf } from '../engine';
import { checkName, tidyText, type ErrorCode, type RequestOf } from '../protocol';
import type { TableContext } from './context';
import { freeLook, namesOf } from './players';
import { freeFace } from './seats';
import type { Claim, Viewer } from './viewer';

/** Why no latecomer can be dealt in, or null. */
function checkLatecomer({ dealtGame: record, isGameOver, hasDealsLeft }: TableContext): ErrorCode | null {
  if (typeof record === 'string') return record;
  const { game } = record;
  if (isGameOver) return 'game-over';
  if (!hasDealsLeft) return 'no-deals-left';
  return checkSeating([...game.seating, game.players], game.players + 1, 'cards') && 'table-full';
}

export function askToJoin(
  table: TableContext,
  viewer: Viewer,
  { name: typed = '', face }: RequestOf<'claim'>,
): ErrorCode | null {
  const name = tidyText(typed);
  const problem = checkLatecomer(table) ?? checkName(name, namesOf(table.players));
  if (!problem) viewer.claim = { id: table.ports.newToken(), player: null, name, face, status: 'waiting' };
  return problem;
}

/** Gives the latecomer a column, which is then the table's last player. */
export function addLatecomer(
  table: TableContext,
  claim: Claim,
  answer: RequestOf<'answer-claim'>,
): ErrorCode | null {
  const { players } = table;
  const name = claim.name ?? '';
  const face = claim.face ?? freeFace(table, name);
  const { seat = players.length, points = 0 } = answer;
  return (
    checkLatecomer(table) ??
    checkName(name, namesOf(players)) ??
    table.commit({ type: 'arrive', name, face, look: freeLook(players), seat, points })
  );
}

export function setStartingPoints(table: TableContext, id: string, points: number): ErrorCode | null {
  const record = table.dealtGame;
  if (typeof record === 'string') return record;
  const player = table.indexOf(id);
  if (player === null) return 'no-such-player';
  if (startingPointsOf(record.game, player) === points) return null;
  return table.commit({ type: 'starting-points', player, points });
}
