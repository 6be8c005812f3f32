import type { Request, RequestOf, Snapshot } from '../../shared/protocol';

export interface PendingClaim {
  asked(request: Request): void;
  /** `isBack` marks the first snapshot after a break. */
  saw(snapshot: Snapshot, isBack: boolean): void;
}

export interface PendingClaimPorts {
  askAgain(request: RequestOf<'claim'>): void;
  seatIsGone(): void;
}

/** The host forgets a request for a seat with its connection, so this side keeps it until it is answered. */
export function createPendingClaim(table: PendingClaimPorts): PendingClaim {
  let latest: RequestOf<'claim'> | null = null;
  let waiting: RequestOf<'claim'> | null = null;

  return {
    asked(request) {
      if (request.type === 'claim') latest = request;
      if (request.type === 'claim' || request.type === 'cancel-claim') waiting = null;
    },
    saw({ you, players, game }, isBack) {
      const before = waiting;
      waiting = null;
      if (you.claim?.status === 'waiting') {
        const { player } = you.claim;
        waiting = latest?.player === player ? latest : { type: 'claim', player };
      } else if (before && !you.claim && you.player === null && you.nextSeat === undefined) {
        if (before.scorer) {
          if (!you.manages) table.askAgain(before);
        } else if (before.player === null) {
          // If it has become too late to join, the host's answer says so.
          if (game) table.askAgain(before);
        } else if (!players.some(({ id }) => id === before.player)) table.seatIsGone();
        else if (isBack) table.askAgain(before);
      }
    },
  };
}
