// A borrowed device plays someone's seat while their own is away. Their own token stays good, and ends the loan.
import type { ErrorCode } from '../protocol';
import type { TableContext } from './context';
import type { Player } from './players';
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

/** Someone has connected to this seat. If it is their own device, the borrowed one gives way. */
export function settleLoans(
  table: TableContext,
  { id, name, person }: Player,
  token: string | undefined,
): void {
  for (const viewer of table.viewers)
    if (viewer.claim?.loan && viewer.claim.player === id) viewer.claim = null;
  if (!person?.loanToken || person.token !== token) return;
  recordSeatMove(table, { kind: 'returned', name }, [person.loanToken]);
  table.updatePerson(person, { loanToken: undefined });
  takeSeatFrom(table, id, 'replaced');
}

export function endLoan(table: TableContext, viewer: Viewer, { person }: Player): ErrorCode | null {
  if (!person?.loanToken) return 'not-allowed';
  viewer.playerId = null;
  return table.updatePerson(person, { loanToken: undefined });
}
