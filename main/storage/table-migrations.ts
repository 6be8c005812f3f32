// Reads a table.json of an earlier version. Each step takes unchecked JSON, and the result is checked afterwards.
import * as z from 'zod/mini';
import { botLevelSchema, faceSchema } from '../../shared/protocol/values';
import { withVersion1Rules } from '../../shared/record/migrations';
import type { Person, TableSeat } from '../../shared/table/state';

/** Versions 1 and 2 kept a list of these for the table, for a waiting lobby and for each game set aside. */
const playersSchema = z.array(
  z.object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(['human', 'bot', 'guest']),
    level: z.nullable(botLevelSchema),
    look: z.number(),
    face: faceSchema,
    token: z.nullable(z.string()),
    standIn: z.boolean(),
    left: z.optional(z.boolean()),
    isNewcomer: z.optional(z.boolean()),
  }),
);
type OldPlayer = z.infer<typeof playersSchema>[number];

const version1Schema = z.looseObject({ houseRules: z.array(z.unknown()), players: playersSchema });

/** Version 1 gave the controls to a player's id. */
export function tableFromVersion1(json: unknown): unknown {
  const { data: table } = version1Schema.safeParse(withVersion1Rules(json));
  const controller = table?.players.find(({ id }) => id === table.controller);
  const controls = controller?.token ? controller : null;
  return table && { ...table, houseRules: table.houseRules.map(withVersion1Rules), controls };
}

const version2Schema = z.looseObject({
  gameId: z.nullable(z.string()),
  players: playersSchema,
  hintsFor: z._default(z.array(z.string()), []),
  controls: z.nullish(z.object({ name: z.string(), token: z.string() })),
  waitingLobby: z.nullish(z.looseObject({ players: playersSchema })),
  setAside: z.array(z.looseObject({ players: playersSchema })),
});

/** In version 2 a token stood for a person. One without a token is taken to be a person of their own in each list. */
export function tableFromVersion2(json: unknown): unknown {
  const { data: table } = version2Schema.safeParse(json);
  if (!table) return null;
  const { gameId, players, hintsFor, controls, waitingLobby, setAside } = table;
  const people: Person[] = [];

  function personOf({ name, face, token }: Pick<OldPlayer, 'name' | 'face' | 'token'>): string {
    const known = people.find((person) => token !== null && person.token === token);
    const id = known?.id ?? `person-${people.length + 1}`;
    if (!known) people.push({ id, name, face, token, hints: hintsFor.some((each) => each === token) });
    return id;
  }
  function seatOf(player: OldPlayer): TableSeat {
    const { id, look, name, face, kind, level, left, standIn } = player;
    const bot = kind === 'bot' && level ? { name, face, level } : null;
    return { id, look, person: bot && !left ? null : personOf(player), bot, standIn };
  }

  // The first list that has a person names them, so the latest goes first.
  const lobby = waitingLobby ? { ...waitingLobby, seats: waitingLobby.players.map(seatOf) } : null;
  const seats = players.map(seatOf);
  const columns = gameId
    ? seats.map(({ person }, column) => (players[column]?.isNewcomer ? null : person))
    : [];
  const controller = controls ? personOf(controls) : null;
  const pastGames = setAside.map((game) => ({
    isOver: false,
    hasCards: false,
    roundsDone: null,
    ...game,
    columns: game.players.map((player) => ({
      ...player,
      person: player.isNewcomer ? null : seatOf(player).person,
    })),
  }));
  for (const token of hintsFor) personOf({ name: '?', token });
  return { ...table, people, seats, columns, controller, waitingLobby: lobby, pastGames };
}
