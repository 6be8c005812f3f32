import type { PlayerInfo, Snapshot } from '../../shared/protocol';

/** The people who are away while the table waits for their bid or card. */
export function awaitedAbsentees({ game, players, table }: Snapshot): PlayerInfo[] {
  const round = game?.round;
  if (!round || table.paused || table.stage !== 'playing') return [];
  const allBid = round.phase === 'bidding' && round.turn === null;
  return players.filter(
    ({ away, standIn }, seat) => away && !standIn && (allBid ? !round.hasBid[seat] : round.turn === seat),
  );
}
