import { at, MAX_PAD_COLUMNS, range } from '../../shared/engine';
import { checkName } from '../../shared/protocol';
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

/** The roster brought in line with its game, whose names and number of players are the ones that count. */
export function playersOfGame(
  record: GameRecord,
  known: readonly Player[],
  newToken: () => string,
): Player[] {
  const players = known.slice(0, record.players.length);
  for (const [index, person] of record.players.entries()) {
    const player =
      players[index] ?? newPlayer(players, person, record.mode === 'pad' ? 'guest' : 'human', newToken);
    players[index] = { ...player, name: person.name };
  }
  return players;
}

/** Between games, a bot gives back the name of the person whose seat it took. */
export function withBotNames(players: readonly Player[]): Player[] {
  const renamed = [...players];
  for (const [index, player] of players.entries()) {
    if (player.kind === 'bot' && !BOT_NAMES.includes(player.name))
      renamed[index] = { ...player, name: freeBotName(renamed) };
  }
  return renamed;
}
