import type { Face, PlayerInfo, Request, SeatMove, Snapshot } from '../../shared/protocol';
import type { Bye } from './bye';
import { openConnection } from './connection';
import type { Identity } from './identity';
import type { RequestResult } from './outbox';
import { createPendingClaim } from './pending-claim';
import type { Transports } from './transports';

/** `ended` waits for the user, and `bye` says why. */
export type Status = 'idle' | 'connecting' | 'connected' | 'reconnecting' | 'ended';

export interface SeatEvents {
  changed(): void;
  seatMoves(moves: readonly SeatMove[]): void;
  /** A request for a seat was sent again after a break, or was dropped with its seat. */
  claimFailed(error: NonNullable<RequestResult['error']> | 'seat-is-gone'): void;
}

/** One connection to the table with its own identity. It holds one seat, or none. */
export class SeatConnection {
  /** Kept while reconnecting, so that the table stays on screen. */
  snapshot: Snapshot | null = null;
  status: Status = 'connecting';
  bye: Bye | null = null;
  private unansweredAsks = 0;
  private readonly connection;
  private readonly claim;

  constructor(
    readonly identity: Identity,
    transports: Transports,
    private readonly events: SeatEvents,
  ) {
    this.claim = createPendingClaim({
      askAgain: (again) => void this.request(again).then(({ error }) => error && events.claimFailed(error)),
      seatIsGone: () => events.claimFailed('seat-is-gone'),
    });
    this.connection = openConnection(transports, {
      hello: () => identity.hello(),
      seated: (token) => identity.seated(token),
      snapshot: (snapshot) => this.received(snapshot),
      broken: (bye, retrying) => this.broken(bye, retrying),
    });
  }

  /** Whoever has this connection's seat. After a game, that may be a seat for the next one. */
  get player(): PlayerInfo | undefined {
    if (!this.snapshot) return undefined;
    const { seats, players, you } = this.snapshot;
    return (seats ?? players)[you.player ?? you.nextSeat ?? -1];
  }

  get isAskingForSeat(): boolean {
    return this.unansweredAsks > 0 || this.snapshot?.you.claim?.status === 'waiting';
  }

  async request(request: Request): Promise<RequestResult> {
    this.claim.asked(request);
    if (request.type !== 'join' && request.type !== 'claim') return this.connection.request(request);
    this.unansweredAsks++;
    const result = await this.connection.request(request);
    this.unansweredAsks--;
    this.events.changed();
    return result;
  }

  async join(name: string, face?: Face): Promise<RequestResult> {
    const result = await this.request({ type: 'join', name, face, token: this.identity.proposeToken() });
    if (result.error !== 'no-connection') this.identity.withdrawProposal();
    return result;
  }

  wake(): void {
    this.connection.wake();
  }

  close(): void {
    this.connection.close();
  }

  private received(snapshot: Snapshot): void {
    this.identity.saw(snapshot);
    this.claim.saw(snapshot, this.status === 'reconnecting');
    this.snapshot = snapshot;
    this.status = 'connected';
    this.bye = null;
    this.events.seatMoves(snapshot.seatMoves ?? []);
    this.events.changed();
  }

  private broken(bye: Bye | null, retrying: boolean): void {
    if (bye?.reason === 'removed') this.identity.forgetToken();
    if (bye?.seatMove) this.events.seatMoves([bye.seatMove]);
    if (!retrying) this.snapshot = null;
    this.bye = bye;
    this.status = !retrying ? 'ended' : this.snapshot ? 'reconnecting' : 'connecting';
    this.events.changed();
  }
}
