import { hasDealsLeft } from '../engine';
import type { DiskProblem, ErrorCode, Prompt, Stage } from '../protocol';
import {
  extendRecord,
  fitsInFile,
  hasRoomFor,
  isRecordFinished,
  type GameEvent,
  type GameRecord,
} from '../record';
import { controllersSeat, controlsAfter, controlsFor, holdsControls } from './controls';
import { hintsAfter } from './hints';
import { Holds } from './holds';
import type { Ports } from './ports';
import { promptFor } from './prompts';
import { playersOfGame } from './roster';
import { setGameAside, type Player, type TableState } from './state';
import type { Viewer } from './viewer';

/** The longest game, 34 typed rounds of the whole deck, has up to 1,972 deals, bids and cards. */
const MAX_EVENTS_FOR_SECOND_THOUGHTS = 3000;

/** A new name, a take-back, sitting out or a changed sealed bid. Without a limit, one player could use up the room in the game's file. */
function isSecondThought(record: GameRecord, event: GameEvent): boolean {
  if (event.type === 'rename' || event.type === 'take-back') return true;
  if (record.mode === 'pad') return event.type === 'seal' && record.game.round?.sealed[event.player] !== null;
  if (event.type === 'reseat') return true;
  const { round } = record.game;
  return (
    event.type === 'bid' && 'seat' in event && round?.phase === 'bidding' && round.sealed[event.seat] !== null
  );
}

/** The table's state and who is present. Every change goes through here, and is saved before anyone sees it. */
export class Room {
  readonly viewers = new Set<Viewer>();
  readonly holds = new Holds();
  /** By seat. Like the holds it is not saved, so a restart ends the seconds in which bots' cards can go back. */
  readonly lastPlayedAt = new Map<number, number>();
  diskProblem: DiskProblem | null = null;
  reached = false;

  constructor(
    readonly ports: Ports,
    public state: TableState,
    public record: GameRecord | null,
  ) {
    this.holds.follow(record);
  }

  get stage(): Stage {
    if (!this.record) return 'lobby';
    return this.isGameOver && !this.holds.current ? 'finished' : 'playing';
  }

  /** From the last card on, the game's players and points change only by a correction. */
  get isGameOver(): boolean {
    return this.record !== null && isRecordFinished(this.record);
  }

  /** Whether a dealt game has a round left that a latecomer could be dealt into. */
  get hasDealsLeft(): boolean {
    const { record } = this;
    return record?.mode === 'cards' && !this.isGameOver && hasDealsLeft(record.game, record.game.plan);
  }

  get isPaused(): boolean {
    return this.state.paused || this.diskProblem !== null;
  }

  get hasRoomForSecondThoughts(): boolean {
    return (this.record?.events.length ?? 0) < MAX_EVENTS_FOR_SECOND_THOUGHTS;
  }

  player(id: string | null): Player | undefined {
    return this.state.players.find((player) => player.id === id);
  }

  indexOf(id: string | null): number | null {
    const index = this.state.players.findIndex((player) => player.id === id);
    return index < 0 ? null : index;
  }

  /** The viewer's place in the game, which decides what they may see of it. */
  seatOf({ playerId }: Viewer): number | null {
    return this.player(playerId)?.isNewcomer ? null : this.indexOf(playerId);
  }

  viewerOf(playerId: string): Viewer | undefined {
    for (const viewer of this.viewers) if (viewer.playerId === playerId) return viewer;
    return undefined;
  }

  /** Nobody can move, and the table takes no step of its own. */
  get isStopped(): boolean {
    return this.isPaused || this.holds.current !== null;
  }

  promptFor(player: number | null): Prompt | null {
    if (!this.record || player === null || this.isStopped) return null;
    return promptFor(this.record, player);
  }

  /** Takes effect even if the disk fails, so that the host stays in control; the game is then paused. */
  update(changes: Partial<TableState>): null {
    const state = { ...this.state, ...changes };
    const ifPresent = (id: string | null): string | null =>
      state.players.some((each) => each.id === id) ? id : null;
    this.state = {
      ...state,
      firstDealer: ifPresent(state.firstDealer),
      controls: controlsFor(controllersSeat(state)) ?? state.controls,
    };
    for (const viewer of this.viewers) {
      viewer.playerId = ifPresent(viewer.playerId);
      if (viewer.claim?.player && !ifPresent(viewer.claim.player)) viewer.claim = null;
    }
    this.noteDisk(this.ports.store.saveTable(this.state));
    return null;
  }

  updatePlayer(id: string, changes: Partial<Player>): null {
    return this.update({
      players: this.state.players.map((each) => (each.id === id ? { ...each, ...changes } : each)),
    });
  }

  /** A token stands for a person. When theirs is replaced or taken away, so it is in the games set aside. */
  replaceToken(old: string | null, token: string | null): void {
    if (old === null) return;
    const replaced = (players: readonly Player[]): Player[] =>
      players.map((each) => (each.token === old ? { ...each, token } : each));
    const setAside = this.state.setAside.map((game) => ({ ...game, players: replaced(game.players) }));
    const lobby = this.state.waitingLobby;
    const waitingLobby = lobby && { ...lobby, players: replaced(lobby.players) };
    const controls = controlsAfter(this.state, old, token);
    const hintsFor = hintsAfter(this.state, old, token);
    this.update({ players: replaced(this.state.players), setAside, waitingLobby, controls, hintsFor });
  }

  isTokenInUse(token: string): boolean {
    const { players, setAside, waitingLobby } = this.state;
    const everyone = [
      ...players,
      ...setAside.flatMap((game) => game.players),
      ...(waitingLobby?.players ?? []),
    ];
    return holdsControls(this.state, token) || everyone.some((each) => each.token === token);
  }

  playerWithToken(token: string | undefined): string | null {
    return this.state.players.find((player) => player.token === token)?.id ?? null;
  }

  /** Checks, saves and applies one event, with nothing in between. */
  commit(event: GameEvent): ErrorCode | null {
    if (!this.record) return 'not-started';
    const outcome = extendRecord(this.record, event);
    if (!outcome.ok) return outcome.refusal;
    if (!this.hasRoomForSecondThoughts && isSecondThought(this.record, event)) return 'list-full';
    if (!hasRoomFor(this.record, event, outcome.state)) return 'game-too-long';
    if (this.diskProblem || this.noteDisk(this.ports.store.appendEvent(outcome.state, event)))
      return 'cannot-save';
    const before = this.record;
    this.record = outcome.state;
    this.holds.follow(this.record, event);
    if (event.type === 'play') this.lastPlayedAt.set(event.seat, this.ports.clock.now());
    if (!this.hasDealsLeft) this.dropLatecomersClaims();
    const isReopened = isRecordFinished(before) && !this.isGameOver;
    if (this.record.players.length !== before.players.length || event.type === 'rename' || isReopened) {
      const players = playersOfGame(this.record, this.state.players, this.ports.newToken);
      this.seatByToken(players);
      this.update({ players });
    }
    return null;
  }

  /** Puts a game on the table, or with null goes back to the lobby. */
  setGame(record: GameRecord | null, changes: Partial<TableState> = {}): ErrorCode | null {
    if (record && !fitsInFile(record)) return 'game-too-long';
    if (record && (this.diskProblem || this.noteDisk(this.ports.store.saveGame(record))))
      return 'cannot-save';
    const setAside = setGameAside(this.state, this.record);
    this.record = record;
    this.lastPlayedAt.clear();
    this.dropLatecomersClaims();
    this.holds.follow(record);
    this.seatByToken(changes.players ?? this.state.players);
    return this.update({
      waitingLobby: null,
      ...changes,
      setAside,
      gameId: record?.header.id ?? null,
      paused: false,
    });
  }

  /** Saves everything again, and lets the game go on if that works. */
  retryDisk(): void {
    const { store, log } = this.ports;
    this.diskProblem = (this.record && store.saveGame(this.record)) ?? store.saveTable(this.state);
    if (!this.diskProblem) log('Saving works again');
  }

  private seatByToken(players: readonly Player[]): void {
    const ownSeat = (token: string | null | undefined): string | null =>
      (token && players.find((player) => player.token === token)?.id) ?? null;
    const taken = new Set<string | null>();
    // Those who are seated go first, and then the newest connection.
    const viewers = [...this.viewers].reverse().sort((a, b) => Number(!a.playerId) - Number(!b.playerId));
    for (const viewer of viewers) {
      const own = ownSeat(viewer.token);
      viewer.playerId = taken.has(own) ? null : own;
      taken.add(own);
      // Whoever said "that is me" did not say so of the next name on that seat.
      const wanted = viewer.claim?.name === null ? this.player(viewer.claim.player) : undefined;
      const isGone = wanted && !players.some(({ id, name }) => id === wanted.id && name === wanted.name);
      if (viewer.playerId || isGone) viewer.claim = null;
    }
  }

  private dropLatecomersClaims(): void {
    for (const viewer of this.viewers)
      if (viewer.claim?.player === null && !viewer.claim.scorer) viewer.claim = null;
  }

  private noteDisk(problem: DiskProblem | null): boolean {
    if (problem && !this.diskProblem) this.ports.log(`Cannot save: ${problem}`);
    this.diskProblem = problem ?? this.diskProblem;
    return problem !== null;
  }
}
