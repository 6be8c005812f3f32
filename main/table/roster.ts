import { at, MAX_PAD_COLUMNS, range } from '../../shared/engine';
import { checkName, nameKey } from '../../shared/protocol';
import type { GameRecord, Person } from '../../shared/record';
import type { Player } from './state';

/** Names for farm and forest animals. There is one more than a table can have other players. */
const BOT_NAMES = ['Dagros', 'Blakken', 'Mikkel', 'Bamse', 'Staslin', 'Brunen', 'Rosa', 'Gråbein'];
const PLAYER_ID_LENGTH = 12;

export function namesOf(players: readonly Player[], exceptId?: string): string[] {
  return players.filter(({ id }) => id !== exceptId).map(({ name }) => name);
}

export function freeBotName(players: readonly Player[]): string {
  const taken = namesOf(players);
  const free = BOT_NAMES.filter((name) => checkName(name, taken) === null);
  return at(free, 0);
}

/** A player with no device yet, and a look that none of the `others` has. */
export function newPlayer(
  others: readonly Player[],
  { name, bot }: Person,
  personKind: 'human' | 'guest',
  newToken: () => string,
): Player {
  const freeLooks = range(MAX_PAD_COLUMNS).filter((look) => others.every((other) => other.look !== look));
  const id = newToken().slice(0, PLAYER_ID_LENGTH);
  return {
    id,
    name,
    kind: bot ? 'bot' : personKind,
    level: bot,
    look: at(freeLooks, 0),
    token: null,
    standIn: false,
  };
}

function fillSeats(
  record: GameRecord,
  known: readonly (Player | undefined)[],
  newToken: () => string,
): Player[] {
  const present = known.filter((player) => player !== undefined);
  return record.players.map((person, index) => {
    const player = known[index];
    if (player) return { ...player, name: person.name };
    const added = newPlayer(present, person, record.mode === 'pad' ? 'guest' : 'human', newToken);
    present.push(added);
    return added;
  });
}

/** The roster brought in line with its own game, whose names and number of players are the ones that count. */
export function playersOfGame(
  record: GameRecord,
  players: readonly Player[],
  newToken: () => string,
): Player[] {
  return fillSeats(record, players.slice(0, record.players.length), newToken);
}

/** The roster for another game. People at the table keep their devices if that game has their names. */
export function playersByName(
  record: GameRecord,
  players: readonly Player[],
  newToken: () => string,
): Player[] {
  const unmatched = new Map(
    players.filter(({ token }) => token).map((player) => [nameKey(player.name), player]),
  );
  const known = record.players.map(({ name, bot }) => {
    const player = bot ? undefined : unmatched.get(nameKey(name));
    unmatched.delete(nameKey(name));
    return player;
  });
  return fillSeats(record, known, newToken);
}
