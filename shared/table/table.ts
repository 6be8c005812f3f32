import type { ErrorCode, Info, Request } from '../protocol';
import type { GameRecord } from '../record';
import { BotSeats } from './bot-seats';
import { runCommand } from './commands';
import { TableContext } from './context';
import { settleLoans } from './loans';
import { followNetwork, joinUrl, tableOrigin } from './network';
import { Pacing } from './pacing';
import type { Link, LocalNetwork, Ports } from './ports';
import { answer, isQuestion, type QuestionResult } from './questions';
import { holdsControls } from './roster';
import { unseatViewer } from './seats';
import { infoOf, snapshotsOf } from './snapshots';
import { pastGamesAfter, type TableState } from './state';
import type { Viewer } from './viewer';

/** One table's life. It has no sockets, files or clock of its own: those are its ports. */
export class Table {
  private readonly context: TableContext;
  private readonly pacing: Pacing;
  private readonly bots: BotSeats;
  private readonly listeners = new Set<() => void>();
  private isClosed = false;

  constructor(ports: Ports, state: TableState, record: GameRecord | null) {
    this.context = new TableContext(ports, state, record);
    const change = (make: () => void): void => this.change(make);
    this.pacing = new Pacing(this.context, change);
    this.bots = new BotSeats(this.context, change);
    // The game is saved before the table, so after a crash it is the one to go by.
    const changes = record
      ? { mode: record.mode, rules: record.header.rules }
      : { pastGames: pastGamesAfter(state, null), columns: [], gameId: null, paused: false };
    change(() => this.context.followGame(changes));
  }

  get info(): Info {
    return infoOf(this.context);
  }

  get name(): string {
    return this.context.state.name;
  }

  get origin(): string {
    return tableOrigin(this.context);
  }

  get joinUrl(): string {
    return joinUrl(this.context);
  }

  get code(): string | null {
    return this.context.state.code;
  }

  get houseRules(): TableState['houseRules'] {
    return this.context.state.houseRules;
  }

  get gameId(): string | null {
    return this.context.state.gameId;
  }

  get isPlaying(): boolean {
    return this.context.stage === 'playing';
  }

  /** Whether closing the table would interrupt anyone but the host. */
  get isInUse(): boolean {
    return (
      this.isPlaying || [...this.context.viewers].some(({ playerId, isHost }) => playerId !== null && !isHost)
    );
  }

  knowsToken(token: string | undefined): boolean {
    return this.context.playerWithToken(token) !== undefined || holdsControls(this.context.state, token);
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  admit(link: Link, token: string | undefined, isHost: boolean): Viewer {
    const { context: table } = this;
    const player = table.playerWithToken(token);
    const playerId = player?.id ?? null;
    const viewer: Viewer = { link, isHost, playerId, token, claim: null };
    this.change(() => {
      settleLoans(table, token);
      if (player) unseatViewer(table, player.id, 'replaced');
      table.viewers.add(viewer);
      table.reached ||= link.isRemote;
    });
    return viewer;
  }

  /** Dropped is not the same as left: the seat waits for its token. */
  drop(viewer: Viewer): void {
    if (this.context.viewers.delete(viewer)) this.refresh();
  }

  /** A command is saved and shown before this returns. */
  handle(viewer: Viewer, request: Request): ErrorCode | null | Promise<QuestionResult> {
    if (request.type === 'ping') return null;
    if (this.isClosed || !this.context.viewers.has(viewer)) return 'not-allowed';
    if (isQuestion(request)) {
      return answer(this.context, viewer, request);
    }
    const error = runCommand(this.context, viewer, request);
    if (!error || error === 'cannot-save') this.refresh();
    return error;
  }

  followNetwork(before: LocalNetwork['addresses']): void {
    this.change(() => followNetwork(this.context, before));
  }

  /** The cabin book has changed, and a game may have been deleted or restored. */
  followBook(): void {
    this.change(() => this.context.findDeletedGames());
  }

  /** Lets the table take the steps that are its own, and shows it to everyone. */
  refresh(): void {
    if (this.isClosed) return;
    this.pacing.sync();
    const snapshotFor = snapshotsOf(this.context);
    for (const viewer of this.context.viewers) viewer.link.show(snapshotFor(viewer));
    this.bots.sync();
    for (const listener of this.listeners) listener();
  }

  close(): void {
    this.isClosed = true;
    this.pacing.stop();
    this.bots.stop();
    for (const { link } of this.context.viewers) link.close('table-closed');
    this.context.viewers.clear();
  }

  private change(make: () => void): void {
    if (this.isClosed) return;
    make();
    this.refresh();
  }
}
