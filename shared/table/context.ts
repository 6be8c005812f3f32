import { hasDealsLeft } from '../engine';
import type { DiskProblem, ErrorCode, Prompt, Stage } from '../protocol';
import {
  asDealt,
  extendRecord,
  fitsInFile,
  hasSpaceFor,
  isRecordFinished,
  takesTime,
  type CardsRecord,
  type GameEvent,
  type GameRecord,
} from '../record';
import { Holds } from './holds';
import { playersOf, seatingFor, type Player } from './players';
import type { Ports } from './ports';
import { promptFor } from './prompts';
import { isTokenOf, peopleWorthKeeping, withPerson } from './roster';
import { pastGamesAfter, type PastGame, type Person, type TableSeat, type TableState } from './state';
import type { Viewer } from './viewer';

/** The longest game, 34 typed rounds of the whole deck, needs up to 1,972 deals, bids and cards. */
const MAX_EVENTS_WITH_OPTIONAL = 3000;

/** A new name, a take-back, sitting out or a changed sealed bid. Without a limit, one player could fill the game's file. */
function isOptional(record: GameRecord, event: GameEvent): boolean {
  if (event.type === 'rename' || event.type === 'take-back') return true;
  if (record.mode === 'pad') return event.type === 'seal' && record.game.round?.sealed[event.player] !== null;
  if (event.type === 'reseat' || event.type === 'starting-points') return true;
  const { round } = record.game;
  return (
    event.type === 'bid' && 'seat' in event && round?.phase === 'bidding' && round.sealed[event.seat] !== null
  );
}

/** What every command works on: the state, the game and who is connected. A change is saved before anyone sees it. */
export class TableContext {
  readonly viewers = new Set<Viewer>();
  readonly holds = new Holds();
  /** When each column last chose a card. It is not saved, so a restart ends the seconds in which later cards can go back. */
  readonly lastChoiceAt = new Map<number, number>();
  /** In the order of `state.seats`. */
  players: readonly Player[];
  diskProblem: DiskProblem | null = null;
  /** Whether another device has ever connected. */
  reached = false;
  /** The round's very last card must wait, because it would end a player's seconds for taking a card back. */
  awaitsTakeBack = false;
  /** The saved Wi-Fi is shown only once it has been set for the network that the machine is on now. */
  isWifiConfirmed = false;
  /** The ids of past games that the store no longer has. They come back if the game is restored. */
  private deletedGames: readonly string[] = [];

  constructor(
    readonly ports: Ports,
    public state: TableState,
    public record: GameRecord | null,
  ) {
    this.players = playersOf(state, record);
    this.holds.follow(record);
    this.findDeletedGames();
  }

  get stage(): Stage {
    if (!this.record) return 'lobby';
    return this.isGameOver && !this.holds.current ? 'finished' : 'playing';
  }

  /** The game at the table if its cards are dealt, or else the refusal for a request that needs such a game. */
  get dealtGame(): CardsRecord | ErrorCode {
    if (!this.record) return 'not-started';
    return this.record.mode === 'cards' ? this.record : 'wrong-phase';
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

  /** Nobody can move, and the table takes no step of its own. */
  get isStopped(): boolean {
    return this.isPaused || this.holds.current !== null || this.awaitsTakeBack;
  }

  get allowsOptionalEvents(): boolean {
    return (this.record?.events.length ?? 0) < MAX_EVENTS_WITH_OPTIONAL;
  }

  /** The games that were at the table before the present one, and are not deleted. The latest comes first. */
  get pastGames(): readonly PastGame[] {
    const { pastGames, gameId } = this.state;
    return pastGames.filter((game) => game.gameId !== gameId && !this.deletedGames.includes(game.gameId));
  }

  findDeletedGames(): void {
    const { pastGames, gameId } = this.state;
    const ids = [...pastGames.map((game) => game.gameId), ...(gameId === null ? [] : [gameId])];
    this.deletedGames = ids.filter((id) => !this.ports.store.hasGame(id));
  }

  player(id: string | null): Player | undefined {
    return this.players.find((player) => player.id === id);
  }

  /** The player whose seat this token opens. */
  playerWithToken(token: string | undefined): Player | undefined {
    return this.players.find(({ person, level }) => !level && isTokenOf(person, token));
  }

  indexOf(id: string | null): number | null {
    const index = this.players.findIndex((player) => player.id === id);
    return index < 0 ? null : index;
  }

  /** The viewer's column in the game, which decides what they may see of it. */
  columnOf({ playerId }: Viewer): number | null {
    return this.player(playerId)?.isNewcomer ? null : this.indexOf(playerId);
  }

  viewerOf(playerId: string): Viewer | undefined {
    for (const viewer of this.viewers) if (viewer.playerId === playerId) return viewer;
    return undefined;
  }

  /** In a game, anyone who is seated may let a bot stand in for someone who is away, or let them sit out. */
  mayActForAbsent(viewer: Viewer, playerId: string): boolean {
    const isAway = this.player(playerId)?.kind === 'human' && !this.viewerOf(playerId);
    return isAway && viewer.playerId !== null && this.stage === 'playing';
  }

  promptFor(column: number | null): Prompt | null {
    if (!this.record || column === null || this.isStopped) return null;
    return promptFor(this.record, column);
  }

  /** Takes effect even if the disk fails, so that the host stays in control; the game is then paused. */
  update(changes: Partial<TableState>): null {
    const state = { ...this.state, ...changes };
    const ifPresent = (id: string | null): string | null =>
      state.seats.some((seat) => seat.id === id) ? id : null;
    this.state = { ...state, people: peopleWorthKeeping(state), firstDealer: ifPresent(state.firstDealer) };
    this.players = playersOf(this.state, this.record);
    for (const viewer of this.viewers) {
      viewer.playerId = ifPresent(viewer.playerId);
      if (viewer.claim?.player && !ifPresent(viewer.claim.player)) viewer.claim = null;
    }
    this.noteDisk(this.ports.store.saveTable(this.state));
    return null;
  }

  updateSeat(id: string, changes: Partial<TableSeat>): null {
    return this.update({
      seats: this.state.seats.map((seat) => (seat.id === id ? { ...seat, ...changes } : seat)),
    });
  }

  updatePerson(person: Person, changes: Partial<Person>): null {
    return this.update({ people: withPerson(this.state, { ...person, ...changes }) });
  }

  /** Checks, saves and applies one event, with nothing in between. `changes` are made only if it is accepted, and move no connection. */
  commit(untimed: GameEvent, changes?: Partial<TableState>): ErrorCode | null {
    const before = this.record;
    if (!before) return 'not-started';
    const tried = extendRecord(before, untimed);
    const isTimed = tried.ok && takesTime(before, untimed, tried.state);
    const event = isTimed ? { ...untimed, at: this.ports.clock.timestamp() } : untimed;
    const outcome = isTimed ? extendRecord(before, event) : tried;
    if (!outcome.ok) return outcome.refusal;
    const record = outcome.state;
    if (!this.allowsOptionalEvents && isOptional(before, event)) return 'list-full';
    if (!hasSpaceFor(before, event, record)) return 'game-too-long';
    if (this.diskProblem || this.noteDisk(this.ports.store.appendEvent(record, event))) return 'cannot-save';
    this.record = record;
    this.holds.follow(record, event);
    if (event.type === 'play' && asDealt(record)?.game.round?.hands[event.seat]?.length)
      this.lastChoiceAt.set(event.seat, this.ports.clock.now());
    if (!this.hasDealsLeft) this.dropLatecomersClaims();
    const isReopened = isRecordFinished(before) && !this.isGameOver;
    if (changes) return this.update(this.agreeingWithGame(changes));
    return record.players !== before.players || isReopened ? this.followGame() : null;
  }

  /** Makes the seats agree with the game, and gives each connection its own. */
  followGame(changes: Partial<TableState> = {}): null {
    const playersBefore = this.players;
    this.update(this.agreeingWithGame(changes));
    this.seatViewers(playersBefore);
    return null;
  }

  /** Puts a game on the table, or with null goes back to the lobby. */
  setGame(record: GameRecord | null, changes: Partial<TableState>): ErrorCode | null {
    if (record && !fitsInFile(record)) return 'game-too-long';
    if (record && (this.diskProblem || this.noteDisk(this.ports.store.saveGame(record))))
      return 'cannot-save';
    const pastGames = pastGamesAfter(this.state, this.record);
    this.record = record;
    this.lastChoiceAt.clear();
    this.dropLatecomersClaims();
    this.holds.follow(record);
    const gameId = record?.header.id ?? null;
    this.followGame({ waitingLobby: null, columns: [], ...changes, pastGames, gameId, paused: false });
    this.findDeletedGames();
    return null;
  }

  /** Saves everything again, and lets the game go on if that works. */
  retryDisk(): void {
    const { store, log } = this.ports;
    this.diskProblem = (this.record && store.saveGame(this.record)) ?? store.saveTable(this.state);
    if (!this.diskProblem) log('Saving works again');
  }

  /** Once the game is over, those who sit in its seats may be others. */
  private agreeingWithGame(changes: Partial<TableState>): TableState {
    const { record, ports } = this;
    const state = { ...this.state, ...changes };
    const isSettled = !record || (this.isGameOver && state.seats.length === record.players.length);
    return isSettled ? state : { ...state, ...seatingFor(state, record, ports.newToken) };
  }

  private seatViewers(playersBefore: readonly Player[]): void {
    const taken = new Set<string | null>();
    // Those who are seated go first, and then the newest connection.
    const viewers = [...this.viewers].reverse().sort((a, b) => Number(!a.playerId) - Number(!b.playerId));
    for (const viewer of viewers) {
      const own = this.playerWithToken(viewer.token)?.id ?? null;
      viewer.playerId = taken.has(own) ? null : own;
      taken.add(own);
      // Whoever said "that is me" did not say so of the next name on that seat.
      const { claim } = viewer;
      const wanted = claim?.name === null ? playersBefore.find(({ id }) => id === claim.player) : undefined;
      if (viewer.playerId || (wanted && this.player(wanted.id)?.name !== wanted.name)) viewer.claim = null;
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
