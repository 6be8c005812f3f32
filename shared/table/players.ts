// A player is a seat together with whoever is in it. It is worked out from the state, and never saved.
import { at, MAX_PAD_COLUMNS, range } from '../engine';
import { BOT_FACES, checkName, faceOf, type BotLevel, type Face, type PlayerInfo } from '../protocol';
import { holderOf, isRecordFinished, type GameRecord } from '../record';
import { newId, newPerson, personWithId, withPerson } from './roster';
import type { PastGame, Person, TableSeat, TableState } from './state';

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly face: Face;
  readonly look: number;
  readonly kind: PlayerInfo['kind'];
  readonly level: BotLevel | null;
  /** Undefined for a bot, unless it plays on for a person who left. */
  readonly person: Person | undefined;
  readonly standIn: boolean;
  /** Sat down after the game was over, and has no part in it. */
  readonly isNewcomer: boolean;
}

export type Seating = Pick<TableState, 'people' | 'seats' | 'columns'>;

const BOT_NAMES = [...BOT_FACES.keys()];

/** In the order of `state.seats`. While a game is played or corrected, its players go by the names that it has. */
export function playersOf(state: TableState, record: GameRecord | null): Player[] {
  const isOpen = record !== null && (!isRecordFinished(record) || state.waitingLobby !== null);
  return state.seats.map(({ id, look, bot, standIn, person: personId }, column) => {
    const person = personWithId(state, personId);
    const isNewcomer = record !== null && personId !== null && personId !== state.columns[column];
    const label = (isOpen && !isNewcomer && record.players[column]) || (person ?? bot ?? { name: '' });
    const kind = bot ? 'bot' : state.mode === 'pad' && !person?.token ? 'guest' : 'human';
    const face = faceOf(label, bot !== null);
    return { id, name: label.name, face, look, kind, level: bot?.level ?? null, person, standIn, isNewcomer };
  });
}

export function namesOf(players: readonly Player[], exceptId?: string): string[] {
  return players.filter(({ id }) => id !== exceptId).map(({ name }) => name);
}

export function freeBotName(taken: readonly string[]): string {
  const free = BOT_NAMES.filter((name) => checkName(name, taken) === null);
  return at(free, 0);
}

/** The look that is `wanted`, or else the first that none of the seats has. */
export function freeLook(seats: readonly Pick<TableSeat, 'look'>[], wanted?: number): number {
  const free = range(MAX_PAD_COLUMNS).filter((look) => seats.every((seat) => seat.look !== look));
  return free.find((look) => look === wanted) ?? at(free, 0);
}

export function emptySeat(id: string, look: number): TableSeat {
  return { id, look, person: null, bot: null, standIn: false };
}

/** The seats made to agree with the game: one for each column, with the person or the bot who has it. */
export function seatingFor(state: TableState, record: GameRecord, newToken: () => string): Seating {
  let { people } = state;
  const seats = state.seats.slice(0, record.players.length);
  for (const [column, { name, face, look, bot }] of record.players.entries()) {
    const seat = seats[column] ?? emptySeat(newId(newToken), freeLook(seats, look));
    const isBotsOwn = bot !== null && holderOf(record.holders, column).playsOnFor === undefined;
    const known = personWithId(state, state.columns[column] ?? null);
    const person = isBotsOwn ? null : (known ?? newPerson(newId(newToken), name, face));
    // An old pad that is only being corrected renames nobody in the lobby that waits.
    if (person) people = withPerson({ people }, state.waitingLobby ? person : { ...person, name, face });
    const isSame = seat.person === (person?.id ?? null);
    // While the disk fails, the table can know of a bot that the game was never told of.
    const level = (isSame && seat.bot?.level) || bot;
    seats[column] = {
      ...seat,
      person: person?.id ?? null,
      bot: level && { name, face, level },
      standIn: isSame && seat.standIn && !level,
    };
  }
  return { people, seats, columns: seats.map(({ person }) => person) };
}

/** The seats of a game that comes back to the table. A person keeps only a column that still has their name. */
export function seatingOnReturn(
  state: TableState,
  record: GameRecord,
  past: PastGame['columns'],
  newToken: () => string,
): Seating {
  const seats = past.map(({ id, look, person, standIn = false }) => ({
    ...emptySeat(id, look),
    person,
    standIn,
  }));
  const columns = past.map(({ person, name }, column) =>
    name === record.players[column]?.name ? person : null,
  );
  return seatingFor({ ...state, seats, columns }, record, newToken);
}

/** These players' seats, ready for another game. A bot gives back the name of the person whose seat it took. */
export function seatsForNextGame(players: readonly Player[]): TableSeat[] {
  const names = namesOf(players);
  return players.map(({ id, look, name, face, level, person }, index) => {
    const seat = emptySeat(id, look);
    if (!level) return { ...seat, person: person?.id ?? null };
    if (!person && BOT_NAMES.includes(name)) return { ...seat, bot: { name, face, level } };
    const botName = freeBotName(names.filter((_, other) => other !== index));
    names[index] = botName;
    return { ...seat, bot: { name: botName, level } };
  });
}
