import type { PlayerInfo, Snapshot } from '../../shared/protocol';

/** The people who are away while the table waits for nobody else. */
export function awaitedAbsentees({ game, players, table }: Snapshot): PlayerInfo[] {
  const round = game?.round;
  if (!round || table.paused || table.stage !== 'playing') return [];
  const bidsTogether = round.phase === 'bidding' && round.turn === null;
  const awaited = players.filter((_, seat) => (bidsTogether ? !round.hasBid[seat] : round.turn === seat));
  return awaited.every(({ away }) => away) ? awaited.filter(({ standIn }) => !standIn) : [];
}
