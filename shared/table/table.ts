import type { ErrorCode, Info, Request } from '../protocol';
import type { GameRecord } from '../record';
import { BotSeats } from './bot-seats';
import { runCommand } from './commands';
import { holdsControls } from './controls';
import { forgetUselessPick } from './network';
import { Pacing } from './pacing';
import type { Link, Network, Ports } from './ports';
import { answer, isQuestion, type Answer } from './questions';
import { Room } from './room';
import { playersOfGame } from './roster';
import { unseatViewer } from './seats';
import { infoOf, joinUrl, snapshotsOf, tableOrigin } from './snapshots';
import { setGameAside, type TableState } from './state';
import type { Viewer } from './viewer';

/** One table's life. It has no sockets, files or clock of its own: those are its ports. */
export class Table {
  private readonly room: Room;
  private readonly pacing: Pacing;
  private readonly bots: BotSeats;
  private readonly listeners = new Set<() => void>();
  private isClosed = false;

  constructor(ports: Ports, state: TableState, record: GameRecord | null) {
    this.room = new Room(ports, state, record);
    const change = (make: () => void): void => this.change(make);
    this.pacing = new Pacing(this.room, change);
    this.bots = new BotSeats(this.room, change);
    // The game is saved before the table, so after a crash it is the one to go by.
    const changes = record
      ? {
          players: playersOfGame(record, state.players, ports.newToken),
          mode: record.mode,
          rules: record.header.rules,
        }
      : { setAside: setGameAside(state), gameId: null, paused: false };
    change(() => this.room.update(changes));
  }

  get info(): Info {
    return infoOf(this.room);
  }

  get name(): string {
    return this.room.state.name;
  }

  get origin(): string {
    return tableOrigin(this.room);
  }

  get joinUrl(): string {
    return joinUrl(this.room);
  }

  get code(): string | null {
    return this.room.state.code;
  }

  get gameId(): string | null {
    return this.room.state.gameId;
  }

  get isPlaying(): boolean {
    return this.room.stage === 'playing';
  }

  /** Whether closing the table would interrupt anyone but the host. */
  get isInUse(): boolean {
    return (
      this.isPlaying || [...this.room.viewers].some(({ playerId, isHost }) => playerId !== null && !isHost)
    );
  }

  knowsToken(token: string | undefined): boolean {
    return this.room.playerWithToken(token) !== null || holdsControls(this.room.state, token);
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  admit(link: Link, token: string | undefined, isHost: boolean): Viewer {
    const { room } = this;
    const playerId = room.playerWithToken(token);
    const viewer: Viewer = { link, isHost, playerId, token, claim: null };
    this.change(() => {
      if (playerId !== null) unseatViewer(room, playerId, 'replaced');
      room.viewers.add(viewer);
      room.reached ||= link.isRemote;
    });
    return viewer;
  }

  /** Dropped is not the same as left: the seat waits for its token. */
  drop(viewer: Viewer): void {
    if (this.room.viewers.delete(viewer)) this.refresh();
  }

  /** A command is saved and shown before this returns. */
  handle(viewer: Viewer, request: Request): ErrorCode | null | Promise<Answer> {
    if (request.type === 'ping') return null;
    if (this.isClosed || !this.room.viewers.has(viewer)) return 'not-allowed';
    if (isQuestion(request)) {
      return answer(this.room, viewer, request);
    }
    const error = runCommand(this.room, viewer, request);
    if (!error || error === 'cannot-save') this.refresh();
    return error;
  }

  followNetwork(before: Network['addresses']): void {
    this.change(() => forgetUselessPick(this.room, before));
  }

  /** Shows the table as it is now, and lets it move on. */
  refresh(): void {
    if (this.isClosed) return;
    this.pacing.sync();
    const snapshotFor = snapshotsOf(this.room);
    for (const viewer of this.room.viewers) viewer.link.show(snapshotFor(viewer));
    this.bots.sync();
    for (const listener of this.listeners) listener();
  }

  close(): void {
    this.isClosed = true;
    this.pacing.stop();
    this.bots.stop();
    for (const { link } of this.room.viewers) link.close('table-closed');
    this.room.viewers.clear();
  }

  private change(make: () => void): void {
    if (this.isClosed) return;
    make();
    this.refresh();
  }
}
