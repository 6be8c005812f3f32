import type { PlayerInfo, Snapshot } from '../../shared/protocol';

/** The people who are away while the table waits for nobody else. */
export function awaitedAbsentees({ game, players, awaited: seats }: Snapshot): PlayerInfo[] {
  const awaited = game ? players.filter((_, seat) => seats.includes(seat)) : [];
  return awaited.every(({ away }) => away) ? awaited.filter(({ standIn }) => !standIn) : [];
}
