import { checkRulesAlone, gamePresetOf, isSameRules, range, type Mode } from '../engine';
import {
  checkName,
  isTooLong,
  MAX_HOUSE_RULES,
  MAX_TITLE_LENGTH,
  nameKey,
  TABLE_CODE_LENGTH,
  tidyText,
  type ErrorCode,
  type HouseRules,
  type RequestOf,
} from '../protocol';
import { onlookers } from './onlookers';
import type { Room } from './room';
import type { Player } from './state';

/** Bots cannot hold real cards, and a name on the pad needs a device to hold dealt ones. */
function playersForMode(players: readonly Player[], mode: Mode): Player[] {
  const tokenless = mode === 'pad' ? 'guest' : 'human';
  return players
    .filter(({ kind }) => mode === 'cards' || kind !== 'bot')
    .map((player) => (player.kind === 'bot' || player.token ? player : { ...player, kind: tokenless }));
}

function newCode(room: Room): string {
  return range(TABLE_CODE_LENGTH)
    .map(() => room.ports.randomBelow(10))
    .join('');
}

/** Before they see the new code in a snapshot. */
export function askOnlookersForCode(room: Room): void {
  for (const viewer of onlookers(room)) {
    room.viewers.delete(viewer);
    viewer.link.close('code-needed');
  }
}

export function configure(room: Room, request: RequestOf<'configure'>): ErrorCode | null {
  const { state } = room;
  const { mode = state.mode, pace = state.pace, hints = state.hints, address = state.address } = request;
  const name = tidyText(request.name ?? state.name);
  if (isTooLong(name, MAX_TITLE_LENGTH)) return 'name-too-long';
  if (mode !== state.mode && room.record) return 'already-started';
  if (
    request.address !== undefined &&
    !room.ports.network().addresses.some((each) => each.address === address)
  ) {
    return 'no-such-address';
  }
  const isPrivate = request.private ?? state.code !== null;
  const code = isPrivate ? (state.code ?? newCode(room)) : null;
  if (code !== null && state.code === null) askOnlookersForCode(room);
  return room.update({
    name,
    mode,
    pace,
    hints,
    takeBacks: request.takeBacks ?? state.takeBacks,
    address,
    code,
    players: playersForMode(state.players, mode),
  });
}

/** A problem with the number of players is no refusal, since people may still come or go. It stops the start. */
export function setRules(
  room: Room,
  { rules, rulesName, thisTableOnly }: RequestOf<'set-rules'>,
): ErrorCode | null {
  if (room.record) return 'already-started';
  const usualRules = thisTableOnly ? (room.state.usualRules ?? room.state.rules) : null;
  const chosen = room.state.houseRules.find(
    (house) => house.name === rulesName && isSameRules(house.rules, rules),
  );
  // The last name is held on to, so that it comes back with its rules.
  const namedRules = chosen ?? (gamePresetOf(rules) ? null : room.state.namedRules);
  return checkRulesAlone(rules) ?? room.update({ rules, usualRules, namedRules });
}

function houseRulesExcept(room: Room, name: string): HouseRules[] {
  return room.state.houseRules.filter((house) => nameKey(house.name) !== nameKey(name));
}

/** House rules exist to be kept, so unlike other settings they are refused when the disk fails. */
function keepHouseRules(room: Room, name: string, saved: HouseRules | null): ErrorCode | null {
  const { rules, houseRules, namedRules } = room.state;
  const others = houseRulesExcept(room, name);
  const stillNamed = namedRules && nameKey(namedRules.name) !== nameKey(name) ? namedRules : null;
  if (!room.diskProblem) {
    room.update({
      houseRules: saved ? [saved, ...others] : others,
      namedRules: saved && isSameRules(saved.rules, rules) ? saved : stillNamed,
    });
  }
  if (!room.diskProblem) return null;
  room.update({ houseRules, namedRules });
  return 'cannot-save';
}

/** Replaces the house rules of the same name. */
export function saveHouseRules(room: Room, request: RequestOf<'save-house-rules'>): ErrorCode | null {
  const name = tidyText(request.name);
  const others = houseRulesExcept(room, name);
  const problem = checkName(name, [], MAX_TITLE_LENGTH) ?? checkRulesAlone(request.rules);
  if (problem) return problem;
  if (others.length >= MAX_HOUSE_RULES) return 'list-full';
  return keepHouseRules(room, name, { name, rules: request.rules });
}

export function deleteHouseRules(room: Room, name: string): ErrorCode | null {
  return keepHouseRules(room, name, null);
}
