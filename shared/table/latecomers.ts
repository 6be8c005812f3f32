// Joining a dealt game that has begun, sitting out, and coming back. The engine says what that does to the rounds.
import { at, checkSeating, isSeatChange, range, seatedAt } from '../engine';
import { checkName, tidyText, type ErrorCode, type RequestOf } from '../protocol';
import type { CardsRecord } from '../record';
import type { TableContext } from './context';
import { freeLook, namesOf } from './players';
import { manages } from './roster';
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

/** Every player, clockwise, with those who sit out in the chairs that they left. */
export function chairsOf({ header, events }: CardsRecord): readonly number[] {
  const everyone = range(header.players.length);
  let seating = header.carried?.seating ?? everyone;
  let chairs = keepingChairs(everyone, seating);
  for (const change of events.filter(isSeatChange)) {
    seating = change.type === 'reseat' ? change.seating : seatedAt(seating, change.seat, chairs.length);
    chairs = keepingChairs(chairs, seating);
  }
  return chairs;
}

/** The chairs once `seating` holds. Whoever is not in it stays on the left of the neighbour that they had. */
function keepingChairs(chairs: readonly number[], seating: readonly number[]): readonly number[] {
  return chairs.reduce((next, player, chair) => {
    if (next.includes(player)) return next;
    return seatedAt(next, chair === 0 ? 0 : next.indexOf(at(chairs, chair - 1)) + 1, player);
  }, seating);
}

export function sitOut(
  table: TableContext,
  viewer: Viewer,
  { player: id, on }: RequestOf<'sit-out'>,
): ErrorCode | null {
  const isAllowed =
    id === viewer.playerId || manages(table.state, viewer) || (on && table.mayActForAbsent(viewer, id));
  if (!isAllowed) return 'not-allowed';
  const record = table.dealtGame;
  if (typeof record === 'string') return record;
  const player = table.indexOf(id);
  if (player === null) return 'no-such-player';
  const now = record.game.seating;
  if (on !== now.includes(player)) return null;
  const seating = chairsOf(record).filter((each) => (each === player ? !on : now.includes(each)));
  return table.commit({ type: 'reseat', seating });
}
