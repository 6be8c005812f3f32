import { at, MAX_PAD_COLUMNS, range } from '../engine';
import { BOT_FACES, checkName, faceOf, type Face } from '../protocol';
import { isRecordFinished, type GameRecord, type Person } from '../record';
import type { Player } from './state';

const BOT_NAMES = [...BOT_FACES.keys()];
const PLAYER_ID_LENGTH = 12;

export function namesOf(players: readonly Player[], exceptId?: string): string[] {
  return players.filter(({ id }) => id !== exceptId).map(({ name }) => name);
}

export function faceOfPlayer(player: Player): Face {
  return faceOf(player, player.kind === 'bot');
}

export function freeBotName(players: readonly Player[]): string {
  const taken = namesOf(players);
  const free = BOT_NAMES.filter((name) => checkName(name, taken) === null);
  return at(free, 0);
}

export function freeLooks(players: readonly Player[]): number[] {
  return range(MAX_PAD_COLUMNS).filter((look) => players.every((player) => player.look !== look));
}

/** A player with no device yet, and a look that none of the `others` has. */
export function newPlayer(
  others: readonly Player[],
  { name, bot, face, look: wanted }: Person,
  personKind: 'human' | 'guest',
  newToken: () => string,
): Player {
  const looks = freeLooks(others);
  const id = newToken().slice(0, PLAYER_ID_LENGTH);
  return {
    id,
    name,
    kind: bot ? 'bot' : personKind,
    level: bot,
    look: looks.find((look) => look === wanted) ?? at(looks, 0),
    face,
    token: null,
    standIn: false,
    left: false,
    isNewcomer: false,
  };
}

/** Whether a person has had this seat at any time in the game. */
function hadPerson({ header, events }: GameRecord, seat: number): boolean {
  return (
    !header.players[seat]?.bot ||
    events.some((event) => event.type === 'rename' && event.player === seat && event.bot === null)
  );
}

/** A seat as the game has it, with no device. */
function emptySeat(record: GameRecord, seat: number): Omit<Player, 'id' | 'look'> {
  const { name, bot, face } = at(record.players, seat);
  const kind = bot ? 'bot' : record.mode === 'pad' ? 'guest' : 'human';
  const left = bot !== null && hadPerson(record, seat);
  return { name, face, kind, level: bot, token: null, standIn: false, left, isNewcomer: false };
}

/** The roster brought in line with its game. Once that is over, those who sit at the table may be others. */
export function playersOfGame(
  record: GameRecord,
  known: readonly Player[],
  newToken: () => string,
): Player[] {
  const players = known.slice(0, record.players.length);
  for (const [seat, person] of record.players.entries()) {
    const player = players[seat];
    if (player && isRecordFinished(record)) continue;
    const isStillTheirs = player && !player.isNewcomer && (person.bot === null || player.kind === 'bot');
    players[seat] = isStillTheirs
      ? { ...player, name: person.name, face: person.face }
      : { ...(player ?? newPlayer(players, person, 'human', newToken)), ...emptySeat(record, seat) };
  }
  return players;
}

/** The roster of a game that comes back to the table. A device keeps only a seat that the game says is its owner's. */
export function playersReturning(
  record: GameRecord,
  aside: readonly Player[],
  newToken: () => string,
): Player[] {
  const known = aside.slice(0, record.players.length).map((player, seat) => {
    const isSamePerson = !player.isNewcomer && player.name === record.players[seat]?.name;
    return isSamePerson ? player : { ...player, ...emptySeat(record, seat) };
  });
  return playersOfGame(record, known, newToken);
}

/** Between games, a bot gives back the name of the person whose seat it took. */
export function withBotNames(players: readonly Player[]): Player[] {
  const renamed = [...players];
  for (const [index, player] of players.entries()) {
    if (player.kind === 'bot' && (player.left || !BOT_NAMES.includes(player.name)))
      renamed[index] = {
        ...player,
        name: freeBotName(renamed.filter((other) => other !== player)),
        face: undefined,
        left: false,
      };
  }
  return renamed;
}
