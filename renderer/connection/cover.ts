// On a shared device the page holds several people's views, and only the cover keeps them apart.
import { dealKey, type Snapshot } from '../../shared/protocol';

/** Whether this view holds something that the others on the device must not see. */
export function hasSecrets({ game, pad, table, you }: Snapshot): boolean {
  if (you.player === null || table.stage !== 'playing') return false;
  if (game?.round) return game.round.phase !== 'done' && game.round.seating.includes(you.player);
  // The scorer's pad is never covered, since the whole table waits for it.
  return pad?.round?.phase === 'bidding' && pad.rules.bidding === 'together' && !you.manages;
}

/** Names what a gesture uncovers: one person's view of one deal. */
export function handKey(snapshot: Snapshot): string {
  return `${snapshot.you.player}/${dealKey(snapshot)}`;
}

/** All that screens get while the cover is on, so that none of them can show, say or play a card. */
export function withoutSecrets(snapshot: Snapshot): Snapshot {
  const { game, pad } = snapshot;
  const round = game?.round && {
    ...game.round,
    hand: [],
    foreheads: game.round.foreheads && game.round.foreheads.map(() => null),
    sealedBid: null,
  };
  return {
    ...snapshot,
    game: game && { ...game, choice: null, round: round ?? null },
    pad: pad && { ...pad, round: pad.round && { ...pad.round, sealedBid: null } },
    prompt: null,
    takeBack: undefined,
  };
}

/** The id of the prompt that the table waits for this person to answer, or null. */
export function awaitedPrompt(snapshot: Snapshot | null): string | null {
  const player = snapshot?.you.player ?? null;
  if (!snapshot || player === null || snapshot.players[player]?.standIn) return null;
  return snapshot.awaited.includes(player) ? (snapshot.prompt?.id ?? null) : null;
}
