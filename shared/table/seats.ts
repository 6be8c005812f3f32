// Taking a seat, changing what it is called, and giving it up.
import { at, MAX_PLAYERS } from '../engine';
import {
  checkName,
  faceForName,
  nameKey,
  tidyText,
  type BotLevel,
  type ErrorCode,
  type Face,
  type RequestOf,
} from '../protocol';
import type { TableContext } from './context';
import { emptySeat, freeBotName, freeLook, namesOf, type Player } from './players';
import { newId, newPerson, peopleInUse, personWithId, personWithToken, withPerson } from './roster';
import { moveLostBy } from './seat-moves';
import type { Person, TableSeat, TableState } from './state';
import { tableResultOf } from './table-result';
import type { Viewer } from './viewer';

export const DEFAULT_BOT_LEVEL: BotLevel = 'normal';

/** The newest connection wins a seat. The older one is told, so that it does not take it back. */
export function unseatViewer(table: TableContext, playerId: string, reason: 'replaced' | 'removed'): void {
  const viewer = table.viewerOf(playerId);
  if (!viewer) return;
  table.viewers.delete(viewer);
  viewer.link.close(reason, moveLostBy(table.state, viewer));
}

/** The host's own window gives up the seat, and goes on running the table. */
export function takeSeatFrom(table: TableContext, playerId: string, reason: 'replaced' | 'removed'): void {
  const viewer = table.viewerOf(playerId);
  if (viewer?.isHost) viewer.playerId = null;
  else unseatViewer(table, playerId, reason);
}

/** Tells a device the token that proves who it is from now on. */
export function giveToken(viewer: Viewer, token: string): null {
  viewer.token = token;
  viewer.claim = null;
  viewer.link.send(JSON.stringify({ type: 'seated', token }));
  return null;
}

/**
 * Makes this device the one of the seat's person. They get a new token, so that an earlier device cannot come back.
 * The controls and the hints that the device had go with it.
 */
export function seatViewer(table: TableContext, viewer: Viewer, playerId: string, token: string): null {
  const { state } = table;
  const person = table.player(playerId)?.person;
  if (!person) throw new Error('A device was given a seat with no person in it');
  takeSeatFrom(table, playerId, 'replaced');
  const before = personWithToken(state, viewer.token);
  const people = before ? withPerson(state, { ...before, hints: false }) : state.people;
  table.update({
    people: withPerson(
      { people },
      { ...person, token, loanToken: undefined, hints: person.hints || before?.hints === true },
    ),
    seats: state.seats.map((seat) => (seat.id === playerId ? { ...seat, bot: null, standIn: false } : seat)),
    controller: before?.id === state.controller ? person.id : state.controller,
  });
  viewer.playerId = playerId;
  return giveToken(viewer, token);
}

/** The person whom a device speaks of when it gives a name: the one it already was under that name, or a new one. */
export function personNamed(table: TableContext, viewer: Viewer | null, name: string, face?: Face): Person {
  const known = personWithToken(table.state, viewer?.token);
  const isFree =
    known && known.token === viewer?.token && !table.state.seats.some(({ person }) => person === known.id);
  return isFree && nameKey(known.name) === nameKey(name)
    ? { ...known, name, face: face ?? known.face }
    : newPerson(newId(table.ports.newToken), name, face);
}

/** The name's own animal, or the next one that nobody at the table has. */
export function freeFace({ players }: TableContext, name: string): Face {
  const taken = players.map(({ face }) => face);
  return faceForName(name, taken);
}

function checkFreeSeat({ record, state }: TableContext): ErrorCode | null {
  if (record) return 'already-started';
  return state.seats.length >= MAX_PLAYERS[state.mode] ? 'table-full' : null;
}

function newSeat({ state, ports }: TableContext): TableSeat {
  return emptySeat(newId(ports.newToken), freeLook(state.seats));
}

function addPerson(
  table: TableContext,
  viewer: Viewer | null,
  typedName: string,
  face?: Face | null,
): TableSeat | ErrorCode {
  const name = tidyText(typedName);
  const problem = checkFreeSeat(table) ?? checkName(name, namesOf(table.players));
  if (problem) return problem;
  const person = personNamed(table, viewer, name, face ?? freeFace(table, name));
  const seat = { ...newSeat(table), person: person.id };
  table.update({ people: withPerson(table.state, person), seats: [...table.state.seats, seat] });
  return seat;
}

/** A device that brings its own token can come back to the seat even if the reply never reaches it. */
export function join(
  table: TableContext,
  viewer: Viewer,
  { name, face, token }: RequestOf<'join'>,
): ErrorCode | null {
  if (viewer.playerId) return token !== undefined && token === viewer.token ? null : 'already-seated';
  const seat = addPerson(table, viewer, name, face);
  if (typeof seat === 'string') return seat;
  const isFree = token !== undefined && !personWithToken(table.state, token);
  return seatViewer(table, viewer, seat.id, isFree ? token : table.ports.newToken());
}

export function addGuest(table: TableContext, name: string): ErrorCode | null {
  if (table.state.mode !== 'pad') return 'needs-device';
  const seat = addPerson(table, null, name);
  return typeof seat === 'string' ? seat : null;
}

export function addBot(table: TableContext, level = DEFAULT_BOT_LEVEL): ErrorCode | null {
  const { mode, seats } = table.state;
  const problem = mode === 'pad' ? 'no-bots-on-pad' : checkFreeSeat(table);
  if (problem) return problem;
  const bot = { name: freeBotName(namesOf(table.players)), level };
  return table.update({ seats: [...seats, { ...newSeat(table), bot }] });
}

/** Changes the name and the face at the table, and in no game. */
function relabel(table: TableContext, player: Player, name: string, face = player.face): ErrorCode | null {
  const { id, person, level } = player;
  if (!person) return table.updateSeat(id, { bot: level && { name, face, level } });
  const waiting = table.state.waitingLobby?.seats ?? [];
  const others = waiting.flatMap((seat) =>
    seat.person === person.id ? [] : ((personWithId(table.state, seat.person) ?? seat.bot)?.name ?? []),
  );
  return checkName(name, others) ?? table.updatePerson(person, { name, face });
}

/** Once the game is over, a new name is for the next one. */
export function rename(
  table: TableContext,
  player: Player,
  typedName: string,
  face?: Face,
): ErrorCode | null {
  const name = tidyText(typedName);
  const problem = checkName(name, namesOf(table.players, player.id));
  if (problem) return problem;
  const column = table.indexOf(player.id);
  if (!table.record || table.isGameOver || column === null) return relabel(table, player, name, face);
  return table.commit({ type: 'rename', player: column, name, bot: player.level, ...(face && { face }) });
}

/** Two may pick the same animal, since their colours differ. */
export function setFace(table: TableContext, player: Player, face: Face): ErrorCode | null {
  return face === player.face ? null : rename(table, player, player.name, face);
}

/** Mends a name in a game that is over, and at the table if that player still sits there. */
export function correctName(table: TableContext, player: Player, typedName: string): ErrorCode | null {
  const column = table.indexOf(player.id);
  if (!table.record || !table.isGameOver || column === null) return rename(table, player, typedName);
  const name = tidyText(typedName);
  const { players } = tableResultOf(table, table.record);
  const shown = at(players, column);
  const others = [
    ...players.flatMap((each, index) => (index === column ? [] : each.name)),
    ...namesOf(table.players, player.id),
  ];
  // The result may name someone who gave the seat away before the end.
  const earlierName =
    shown.isTakenOver && shown.name !== at(table.record.players, column).name ? shown.name : undefined;
  const { bot } = at(table.record.players, column);
  const problem =
    checkName(name, others) ?? table.commit({ type: 'rename', player: column, name, bot, earlierName });
  const isAtTable = !player.isNewcomer && !table.state.waitingLobby && earlierName === undefined;
  return problem ?? (isAtTable ? relabel(table, player, name) : null);
}

/** Makes the seat a bot's, at this level. The game is told, if it can be. */
export function giveToBot(table: TableContext, { id, name, face }: Player, level: BotLevel): null {
  const column = table.indexOf(id);
  if (table.record && !table.isGameOver && column !== null)
    table.commit({ type: 'rename', player: column, name, bot: level });
  return table.updateSeat(id, { bot: { name, face, level }, standIn: false });
}

/** The controls are handed to a person, so they are given up with that person's seat. */
export function controllerWithout({ controller }: TableState, person: Person | undefined): string | null {
  return controller === person?.id ? null : controller;
}

/** The person's token stops working. In a game the seat stays: a bot plays it on, or on the pad it has no device. */
export function vacate(table: TableContext, player: Player): null {
  const { state, record } = table;
  const person = personWithId(state, player.person?.id ?? null);
  table.update({
    people: person
      ? withPerson(state, { ...person, token: null, loanToken: undefined, hints: false })
      : state.people,
    controller: controllerWithout(state, person),
    seats: record ? state.seats : state.seats.filter(({ id }) => id !== player.id),
  });
  return record?.mode === 'cards' ? giveToBot(table, player, player.level ?? DEFAULT_BOT_LEVEL) : null;
}

/** Also forgets those who were kept only for their hints, so that the roster cannot grow without end. */
export function allowHints(table: TableContext, { person }: Player, hints: boolean): ErrorCode | null {
  if (!person?.token) return 'needs-device';
  return table.update({ people: withPerson({ people: peopleInUse(table.state) }, { ...person, hints }) });
}
