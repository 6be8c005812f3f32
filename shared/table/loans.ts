// A borrowed device plays someone's seat while their own is away. Their own token stays good, and ends the loan.
import type { ErrorCode } from '../protocol';
import type { TableContext } from './context';
import type { Player } from './players';
import { personWithToken } from './roster';
import { recordSeatMove } from './seat-moves';
import { giveToken, takeSeatFrom } from './seats';
import type { Person } from './state';
import type { Viewer } from './viewer';

export function checkLoan(table: TableContext, player: Player): ErrorCode | null {
  if (player.kind === 'bot') return 'no-such-player';
  return table.viewerOf(player.id) ? 'not-away' : null;
}

/** An earlier borrowed device, which is away too, cannot come back. */
export function lendSeat(table: TableContext, viewer: Viewer, { id }: Player, person: Person): null {
  const loanToken = table.ports.newToken();
  table.updatePerson(person, { loanToken });
  table.updateSeat(id, { standIn: false });
  viewer.playerId = id;
  return giveToken(viewer, loanToken);
}

/** A device has connected. If it is someone's own, the borrowed one gives way, also while they have no seat. */
export function settleLoans(table: TableContext, token: string | undefined): void {
  const player = table.playerWithToken(token);
  for (const viewer of table.viewers)
    if (viewer.claim?.loan && viewer.claim.player === player?.id) viewer.claim = null;
  const person = personWithToken(table.state, token);
  if (!person?.loanToken || person.token !== token) return;
  table.updatePerson(person, { loanToken: undefined });
  if (!player) return;
  recordSeatMove(table, { kind: 'returned', name: player.name }, [person.loanToken]);
  takeSeatFrom(table, player.id, 'replaced');
}

export function endLoan(table: TableContext, viewer: Viewer, { person }: Player): ErrorCode | null {
  if (!person?.loanToken) return 'not-allowed';
  viewer.playerId = null;
  return table.updatePerson(person, { loanToken: undefined });
}
