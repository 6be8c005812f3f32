// The people whom the table knows. A device proves who it is with a token; everything else points to a person's id.
import type { Face } from '../protocol';
import type { Person, TableState } from './state';

type Roster = Pick<TableState, 'people'>;

const ID_LENGTH = 12;

/** For a person or a seat. Unlike a token it is no secret. */
export function newId(newToken: () => string): string {
  return newToken().slice(0, ID_LENGTH);
}

/** Someone with no device yet. */
export function newPerson(id: string, name: string, face?: Face | null): Person {
  return { id, name, face, token: null, hints: false };
}

export function personWithId({ people }: Roster, id: string | null): Person | undefined {
  return people.find((person) => person.id === id);
}

/** Whether this token proves who the person is, on their own device or on a borrowed one. */
export function isTokenOf(person: Person | undefined, token: string | undefined): boolean {
  return token !== undefined && (person?.token === token || person?.loanToken === token);
}

export function personWithToken({ people }: Roster, token: string | undefined): Person | undefined {
  return people.find((person) => isTokenOf(person, token));
}

/** The roster with this person added, or in place of the one with the same id. */
export function withPerson({ people }: Roster, person: Person): Person[] {
  return [...people.filter(({ id }) => id !== person.id), person];
}

export function holdsControls(state: TableState, token: string | undefined): boolean {
  return personWithToken(state, token)?.id === state.controller;
}

/** Whether a connection may run the table. That shows it no cards. */
export function manages(state: TableState, viewer: { isHost: boolean; token: string | undefined }): boolean {
  return viewer.isHost || holdsControls(state, viewer.token);
}

/** Those whom a seat, a column or the controls point to. */
export function peopleInUse(state: TableState): Person[] {
  const { seats, waitingLobby, pastGames, columns, controller } = state;
  const places = [...seats, ...(waitingLobby?.seats ?? []), ...pastGames.flatMap((game) => game.columns)];
  const ids = new Set([controller, ...columns, ...places.map(({ person }) => person)]);
  return state.people.filter(({ id }) => ids.has(id));
}

/** Forgets those whom nothing points to. Someone who was allowed hints is kept, so that they have them next time. */
export function peopleWorthKeeping(state: TableState): Person[] {
  const inUse = peopleInUse(state);
  return state.people.filter((person) => person.hints || inUse.includes(person));
}
