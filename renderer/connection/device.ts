import { range } from '../../shared/engine';
import {
  dealKey,
  type Face,
  type PlayerInfo,
  type Request,
  type RequestOf,
  type Snapshot,
} from '../../shared/protocol';
import type { Bye } from './bye';
import { awaitedPrompt, handKey, hasSecrets, withoutSecrets } from './cover';
import { identityAt, type IdentityPorts, type Target } from './identity';
import type { RequestResult } from './outbox';
import { SeatConnection, type SeatEvents, type Status } from './seat-connection';
import type { Transports } from './transports';

export const MAX_SEATS_ON_DEVICE = 4;

/** What the screens get: the view of the one person whom the device is turned to. */
export interface DeviceView {
  readonly snapshot: Snapshot | null;
  readonly status: Status;
  readonly bye: Bye | null;
  /** Everyone who plays on this device, in the table's order. */
  readonly people: readonly PlayerInfo[];
  readonly isCovered: boolean;
  /** A request for a loan or for one more seat on this device, while it waits for a yes. */
  readonly asking: Snapshot['you']['claim'];
}

export interface DevicePorts extends IdentityPorts, Pick<SeatEvents, 'seatMoves'> {
  readonly transports: Transports;
  show(view: DeviceView): void;
  lostToOtherTab(): void;
  claimFailed(error: Parameters<SeatEvents['claimFailed']>[0] | 'refused'): void;
}

/** These speak for the person whom the device is turned to. Any other request goes to the seat with the controls. */
const PERSONAL: readonly Request['type'][] = [
  'join',
  'claim',
  'cancel-claim',
  'end-loan',
  'rename',
  'leave',
  'bid',
  'play',
  'hint',
  'rounds',
  'review',
  'last-game',
];

const NEEDS_COVER_KEY = 'needsCover';

/** This device at one table, with a connection for each person who plays on it. */
export class Device {
  private seats: SeatConnection[] = [];
  private current: SeatConnection;
  /** The hand that a gesture has uncovered. */
  private uncovered: string | null = null;
  /**
   * Set while the device is shared, and kept through a reload. When all but one have gone, one of them may
   * still hold the device, so it lasts until the next gesture.
   */
  private needsCover: boolean;
  private lastAwaited = '';
  /**
   * The others connect once the first is in, so that a wrong table code counts as one guess. Those whose game
   * is set aside try again at each change of game.
   */
  private slotsToOpen: number[];
  private gameId: string | null | undefined;
  private isClosed = false;

  constructor(
    private readonly target: Target,
    private readonly ports: DevicePorts,
  ) {
    const used = range(MAX_SEATS_ON_DEVICE).filter((slot) => identityAt(target, ports, slot).hasToken());
    const [first = 0, ...others] = used;
    this.slotsToOpen = others;
    this.needsCover = ports.device.read(NEEDS_COVER_KEY) !== undefined;
    this.current = this.open(first, target);
  }

  request(request: Request): Promise<RequestResult> {
    return this.seatFor(request).request(request);
  }

  join(name: string, face?: Face): Promise<RequestResult> {
    return this.current.join(name, face);
  }

  /** Takes or asks for one more seat. A device that has none uses the connection that it has. */
  async addPlayer(request: RequestOf<'join' | 'claim'>): Promise<RequestResult> {
    const seat = this.current.player ? this.spareSeat() : this.current;
    if (!seat) return { error: 'table-full' };
    if (request.type === 'join') return seat.join(request.name, request.face ?? undefined);
    const held = this.seats.filter(({ player }) => player);
    const neighbour =
      held.find(({ snapshot }) => snapshot?.you.manages) ?? held.find(({ player }) => !player?.lent);
    return seat.request({ ...request, beside: neighbour?.identity.token() });
  }

  /** All that this player may see, also behind the cover. It is for sending their moves, never for a screen. */
  viewOf(playerId: string): Snapshot | null {
    return this.seats.find(({ player }) => player?.id === playerId)?.snapshot ?? null;
  }

  cancelAsking(): void {
    for (const seat of this.seats) if (seat.isAskingForSeat) void seat.request({ type: 'cancel-claim' });
  }

  /** Turns to this player, behind the cover. It stays so until the table waits for somebody new. */
  turnTo(playerId: string): void {
    this.current = this.seats.find(({ player }) => player?.id === playerId) ?? this.current;
    this.cover();
  }

  cover(): void {
    this.uncovered = null;
    this.update();
  }

  uncover(): void {
    const { snapshot } = this.current;
    this.uncovered = snapshot && handKey(snapshot);
    if (this.seats.length === 1) this.setNeedsCover(false);
    this.update();
  }

  wake(): void {
    for (const seat of this.seats) seat.wake();
  }

  close(): void {
    this.isClosed = true;
    for (const seat of this.seats) seat.close();
  }

  /** A later connection takes the table's code from storage, where the first one keeps it up to date. */
  private open(slot: number, target: Target = { ...this.target, code: undefined }): SeatConnection {
    const { ports } = this;
    const seat = new SeatConnection(identityAt(target, ports, slot), ports.transports, {
      changed: () => {
        if (seat.bye?.reason === 'replaced' && !seat.bye.seatMove) ports.lostToOtherTab();
        this.update();
      },
      seatMoves: (moves) => ports.seatMoves(moves),
      claimFailed: (error) => this.isClosed || ports.claimFailed(error),
    });
    this.seats.push(seat);
    return seat;
  }

  private spareSeat(): SeatConnection | undefined {
    const asking = this.seats.find((seat) => !seat.player && seat.isAskingForSeat);
    if (asking) return asking;
    const used = [...this.seats.map(({ identity }) => identity.slot), ...this.slotsToOpen];
    const slot = range(MAX_SEATS_ON_DEVICE).find((each) => !used.includes(each)) ?? this.slotsToOpen.shift();
    if (slot === undefined) return undefined;
    identityAt(this.target, this.ports, slot).forgetToken();
    return this.open(slot);
  }

  private get manager(): SeatConnection | undefined {
    return [this.current, ...this.seats].find(({ snapshot }) => snapshot?.you.manages);
  }

  private seatFor(request: Request): SeatConnection {
    const { current, seats } = this;
    if ('prompt' in request)
      return seats.find(({ snapshot }) => snapshot?.prompt?.id === request.prompt) ?? current;
    const isOwn =
      PERSONAL.includes(request.type) ||
      (request.type === 'set-face' && request.player === undefined) ||
      (request.type === 'take-back' && request.play === current.snapshot?.takeBack?.id);
    if (isOwn) return current;
    const named = 'player' in request ? seats.find(({ player }) => player?.id === request.player) : undefined;
    return this.manager ?? named ?? current;
  }

  private setNeedsCover(needsCover: boolean): void {
    if (needsCover !== this.needsCover)
      this.ports.device.write(NEEDS_COVER_KEY, needsCover ? 'true' : undefined);
    this.needsCover = needsCover;
  }

  /** While nobody here has a seat all tokens are kept, since their game may only have been put aside. */
  private hasLostItsSeat(seat: SeatConnection): boolean {
    const { snapshot, status, player, isAskingForSeat } = seat;
    if (status !== 'connected' || !snapshot || player || isAskingForSeat) return false;
    const isScorer = snapshot.you.manages && !snapshot.you.isHost;
    // A change of game reaches the connections one after another.
    return (
      !isScorer &&
      this.seats.some(
        (other) =>
          other.status === 'connected' &&
          other.player &&
          other.snapshot?.table.gameId === snapshot.table.gameId,
      )
    );
  }

  /** The last connection stays, to say why it ended. */
  private closeUnusedSeats(): void {
    for (const seat of this.seats) {
      const isLost = this.hasLostItsSeat(seat);
      if (this.seats.length === 1 || (!isLost && seat.status !== 'ended')) continue;
      if (isLost && seat.identity.isSetAside()) this.slotsToOpen.push(seat.identity.slot);
      // A seat that another tab took keeps its token, for when this tab takes it back.
      else if (isLost || seat.bye?.seatMove) seat.identity.forgetToken();
      if (seat.snapshot?.you.claim?.status === 'refused') this.ports.claimFailed('refused');
      seat.close();
      this.seats = this.seats.filter((other) => other !== seat);
    }
  }

  /** The device turns only when the table waits for something new, so that anyone can look in between. */
  private seatToTurnTo(): SeatConnection {
    const { current, seats } = this;
    // A deal reaches the connections one after another, and whoever holds the device should bid first.
    const deal = current.status === 'connected' && current.snapshot ? dealKey(current.snapshot) : undefined;
    const awaited = seats.filter(
      ({ snapshot }) =>
        snapshot && awaitedPrompt(snapshot) !== null && (deal === undefined || dealKey(snapshot) === deal),
    );
    const key = awaited.map(({ snapshot }) => awaitedPrompt(snapshot)).join();
    const isNew = key !== this.lastAwaited;
    this.lastAwaited = key;
    const seated = seats.find(({ player }) => player);
    if (!seats.includes(current) || (seated && !current.player))
      return awaited[0] ?? seated ?? seats[0] ?? current;
    const isScorersPad = this.manager?.snapshot?.table.mode === 'pad';
    return isNew && !isScorersPad && !awaited.includes(current) ? (awaited[0] ?? current) : current;
  }

  private openWaitingSlots(): void {
    const gameId = this.current.snapshot?.table.gameId;
    if (gameId === undefined || gameId === this.gameId) return;
    this.gameId = gameId;
    if (this.slotsToOpen.length > 0) this.setNeedsCover(true);
    for (const slot of this.slotsToOpen.splice(0)) this.open(slot);
  }

  private update(): void {
    if (this.isClosed) return;
    this.openWaitingSlots();
    this.closeUnusedSeats();
    const next = this.seatToTurnTo();
    // Also a game that is put aside and taken up again comes back covered.
    const isSameHand = next === this.current && next.snapshot && handKey(next.snapshot) === this.uncovered;
    if (!isSameHand) this.uncovered = null;
    this.current = next;

    const { status, bye } = next;
    const order = (next.snapshot?.players ?? []).map(({ id }) => id);
    const people = this.seats
      .flatMap(({ player }) => player ?? [])
      .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
    if (people.length > 1) this.setNeedsCover(true);
    else if (this.seats.length === 1 && next.player && next.snapshot?.table.stage !== 'playing')
      this.setNeedsCover(false);

    const own = next.snapshot && this.asOfDevice(next.snapshot, people.length > 1);
    const isCovered = own !== null && this.needsCover && hasSecrets(own) && !isSameHand;
    const claims = this.seats.flatMap(({ snapshot }) => snapshot?.you.claim ?? []);
    const asking =
      claims.find((claim) => claim.status === 'waiting' && (claim.loan || people.length > 0)) ?? null;
    this.ports.show({
      snapshot: isCovered ? withoutSecrets(own) : own,
      status,
      bye,
      people,
      isCovered,
      asking,
    });
  }

  /** The controls are the device's, whoever is looking at it. */
  private asOfDevice(snapshot: Snapshot, isShared: boolean): Snapshot {
    if (this.seats.length === 1) return snapshot;
    const manage = this.manager?.snapshot?.manage ?? null;
    return {
      ...snapshot,
      manage,
      you: { ...snapshot.you, manages: manage !== null, sharesDevice: isShared },
    };
  }
}
