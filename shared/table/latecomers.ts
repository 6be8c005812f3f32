// Joining a dealt game that has begun, sitting out, and coming back. The engine says what that does to the rounds.
import { at, checkSeating, isSeatChange, range, seatedAt } from '../engine';
import { checkName, faceForName, tidyText, type ErrorCode, type RequestOf } from '../protocol';
import type { CardsRecord } from '../record';
import { manages } from './controls';
import type { Room } from './room';
import { faceOfPlayer, freeLooks, namesOf } from './roster';
import type { Claim, Viewer } from './viewer';

/** Why no latecomer can be dealt in, or null. */
function checkRoom({ record, isGameOver, hasDealsLeft }: Room): ErrorCode | null {
  if (record?.mode !== 'cards') return record ? 'wrong-phase' : 'not-started';
  const { game } = record;
  if (isGameOver) return 'game-over';
  if (!hasDealsLeft) return 'no-deals-left';
  return checkSeating([...game.seating, game.players], game.players + 1, 'cards') && 'table-full';
}

export function askToJoin(
  room: Room,
  viewer: Viewer,
  { name: typed = '', face }: RequestOf<'claim'>,
): ErrorCode | null {
  const name = tidyText(typed);
  const problem = checkRoom(room) ?? checkName(name, namesOf(room.state.players));
  if (!problem) viewer.claim = { id: room.ports.newToken(), player: null, name, face, status: 'waiting' };
  return problem;
}

/** Gives the latecomer a column, which is then the table's last player. */
export function addLatecomer(room: Room, claim: Claim, answer: RequestOf<'answer-claim'>): ErrorCode | null {
  const { players } = room.state;
  const name = claim.name ?? '';
  const face = claim.face ?? faceForName(name, players.map(faceOfPlayer));
  const { seat = players.length, points = 0 } = answer;
  return (
    checkRoom(room) ??
    checkName(name, namesOf(players)) ??
    room.commit({ type: 'arrive', name, face, look: at(freeLooks(players), 0), seat, points })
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
  room: Room,
  viewer: Viewer,
  { player: id, on }: RequestOf<'sit-out'>,
): ErrorCode | null {
  const isManager = manages(room.state, viewer);
  if (id !== viewer.playerId && !isManager) return 'not-allowed';
  const { record } = room;
  if (record?.mode !== 'cards') return record ? 'wrong-phase' : 'not-started';
  const player = room.indexOf(id);
  if (player === null) return 'no-such-player';
  const now = record.game.seating;
  if (on !== now.includes(player)) return null;
  const seating = chairsOf(record).filter((each) => (each === player ? !on : now.includes(each)));
  return room.commit({ type: 'reseat', seating });
}
