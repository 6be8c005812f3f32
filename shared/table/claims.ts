// Asking for a seat that is not free to take, or to keep the score, and a manager's answer.
import { at, replaceAt } from '../engine';
import { checkName, tidyText, type ErrorCode, type RequestOf } from '../protocol';
import type { TableContext } from './context';
import { addLatecomer, askToJoin } from './latecomers';
import { checkLoan, lendSeat } from './loans';
import { namesOf, type Player } from './players';
import { holdsControls, newId, newPerson, personWithToken, withPerson } from './roster';
import { recordSeatMove } from './seat-moves';
import { controllerWithout, freeFace, giveToken, personNamed, seatViewer } from './seats';
import type { Claim, Viewer } from './viewer';

/** The seat's own person is back. A bot that played on for them gives way. */
function dismissBot(table: TableContext, player: Player, column: number): ErrorCode | null {
  const hasBotInGame = player.level !== null && table.record !== null && !table.isGameOver;
  return hasBotInGame ? table.commit({ type: 'rename', player: column, name: player.name, bot: null }) : null;
}

/** Somebody else gets the seat, and the column too unless the game is over. */
function handOver(
  table: TableContext,
  viewer: Viewer,
  player: Player,
  column: number,
  newName: string | null,
): ErrorCode | null {
  const { state } = table;
  const name = newName ?? player.name;
  const face = newName === null ? player.face : freeFace(table, name);
  const problem = checkName(name, namesOf(table.players, player.id));
  if (problem) return problem;
  const person = personNamed(table, viewer, name, face);
  const changes = {
    people: withPerson(state, person),
    seats: replaceAt(state.seats, column, {
      ...at(state.seats, column),
      person: person.id,
      bot: null,
      playsNextGame: undefined,
    }),
    controller: controllerWithout(state, player.person),
  };
  const refusal =
    table.record && !table.isGameOver
      ? table.commit(
          { type: 'rename', player: column, name, bot: null, face, newPerson: true },
          { ...changes, columns: replaceAt(state.columns, column, person.id) },
        )
      : table.update(changes);
  if (refusal) return refusal;
  // Every other request for the seat was about the person who had it.
  for (const other of table.viewers) {
    if (other.claim?.player === player.id) other.claim = { ...other.claim, status: 'refused' };
  }
  return null;
}

/** Gives the seat to the device that asked for it, and tells everyone. */
function grantSeat(
  table: TableContext,
  viewer: Viewer,
  player: Player,
  { name, loan, beside }: Claim,
  allowedBy: string | undefined,
): ErrorCode | null {
  const { person } = player;
  const move = { name: player.name, beside, allowedBy };
  // Someone with no device has nothing to go back to, and simply gets this one.
  if (loan && person?.token) {
    const problem = checkLoan(table, player);
    if (problem) return problem;
    recordSeatMove(table, { kind: 'lent', ...move }, [person.loanToken]);
    return lendSeat(table, viewer, player, person);
  }
  const column = table.players.indexOf(player);
  const refusal =
    name === null && person
      ? dismissBot(table, player, column)
      : handOver(table, viewer, player, column, name);
  if (refusal) return refusal;
  const hasHand = table.record?.mode === 'cards' && !table.isGameOver;
  if (hasHand || person?.token)
    recordSeatMove(table, { kind: 'moved', ...move, newName: name ?? undefined }, [
      person?.token,
      person?.loanToken,
    ]);
  return seatViewer(table, viewer, player.id, table.ports.newToken());
}

/** Undefined for a host who has no seat. */
function nameOfManager(table: TableContext, { playerId, token, isHost }: Viewer): string | undefined {
  return table.player(playerId)?.name ?? (isHost ? undefined : personWithToken(table.state, token)?.name);
}

/** A name in the lobby that no device has, and that opens no hand in a game that was put aside. */
function isFreeToPickUp({ record, state }: TableContext, { person }: Player): boolean {
  if (record || !person || person.token) return false;
  return !state.pastGames.some(
    ({ isOver, columns }) => !isOver && columns.some((each) => each.person === person.id),
  );
}

/** A scorer who does not play has the controls, and no seat. */
function askToScore(table: TableContext, viewer: Viewer, typedName = ''): ErrorCode | null {
  if (table.state.mode !== 'pad') return 'wrong-phase';
  const name = tidyText(typedName);
  const problem = checkName(name, []);
  if (!problem)
    viewer.claim = { id: table.ports.newToken(), player: null, name, scorer: true, status: 'waiting' };
  return problem;
}

/** Someone whom the table knows stays that person, so that a past game's seat is still theirs when it comes back. */
function makeScorer(table: TableContext, viewer: Viewer, name: string): null {
  const { state, ports } = table;
  const person = personWithToken(state, viewer.token) ?? newPerson(newId(ports.newToken), name);
  // A borrowed device is never told the owner's token.
  const token = (person.token && viewer.token) ?? ports.newToken();
  const isWaiting = state.waitingLobby?.seats.some((seat) => seat.person === person.id);
  const scorer = { ...person, token: person.token ?? token, name: isWaiting ? person.name : name };
  table.update({ people: withPerson(state, scorer), controller: person.id });
  return giveToken(viewer, token);
}

export function claimSeat(
  table: TableContext,
  viewer: Viewer,
  request: RequestOf<'claim'>,
): ErrorCode | null {
  if (viewer.playerId) return 'already-seated';
  if (request.player === null && request.scorer) return askToScore(table, viewer, request.name);
  if (request.player === null) return askToJoin(table, viewer, request);
  const player = table.player(request.player);
  if (!player) return 'no-such-player';
  const loan = request.loan || undefined;
  const name = request.name === undefined || loan ? null : tidyText(request.name);
  const nameProblem = name === null ? null : checkName(name, namesOf(table.players, player.id));
  const problem = loan ? checkLoan(table, player) : nameProblem;
  if (problem) return problem;
  const beside = table.playerWithToken(request.beside)?.name;
  const claim: Claim = {
    id: table.ports.newToken(),
    player: player.id,
    name,
    loan,
    beside,
    status: 'waiting',
  };
  // Whoever runs the table need not ask themselves, unless it would push someone out.
  const runsTable = viewer.isHost || holdsControls(table.state, request.beside);
  const needsNoYes = runsTable || (beside !== undefined && name === null && isFreeToPickUp(table, player));
  const allowedBy = beside ?? personWithToken(table.state, request.beside)?.name;
  if (needsNoYes && !table.viewerOf(player.id)) return grantSeat(table, viewer, player, claim, allowedBy);
  viewer.claim = claim;
  return null;
}

export function answerClaim(
  table: TableContext,
  manager: Viewer,
  answer: RequestOf<'answer-claim'>,
): ErrorCode | null {
  const viewer = [...table.viewers].find(
    ({ claim }) => claim?.id === answer.claim && claim.status === 'waiting',
  );
  const claim = viewer?.claim;
  if (!viewer || !claim) return 'no-such-claim';
  if (!answer.approve) {
    viewer.claim = { ...claim, status: 'refused' };
    return null;
  }
  if (claim.scorer) return makeScorer(table, viewer, claim.name ?? '');
  const player = table.player(claim.player);
  if (player) return grantSeat(table, viewer, player, claim, nameOfManager(table, manager));
  const column = table.players.length;
  return (
    addLatecomer(table, claim, answer) ??
    seatViewer(table, viewer, at(table.players, column).id, table.ports.newToken())
  );
}
