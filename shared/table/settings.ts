import { range } from '../engine';
import {
  isTooLong,
  MAX_TITLE_LENGTH,
  TABLE_CODE_LENGTH,
  tidyText,
  type ErrorCode,
  type RequestOf,
} from '../protocol';
import type { TableContext } from './context';
import { onlookers } from './viewer';

function newCode(table: TableContext): string {
  return range(TABLE_CODE_LENGTH)
    .map(() => table.ports.randomBelow(10))
    .join('');
}

/** Hangs up on the onlookers, before a snapshot shows them the new code. */
export function askOnlookersForCode(table: TableContext): void {
  for (const viewer of onlookers(table.state, table.viewers)) {
    table.viewers.delete(viewer);
    viewer.link.close('code-needed');
  }
}

export function configure(table: TableContext, request: RequestOf<'configure'>): ErrorCode | null {
  const { state } = table;
  const { mode = state.mode, pace = state.pace, hints = state.hints, address = state.address } = request;
  const name = tidyText(request.name ?? state.name);
  if (isTooLong(name, MAX_TITLE_LENGTH)) return 'name-too-long';
  if (mode !== state.mode && table.record) return 'already-started';
  if (
    request.address !== undefined &&
    !table.ports.network().addresses.some((each) => each.address === address)
  ) {
    return 'no-such-address';
  }
  const isPrivate = request.private ?? state.code !== null;
  const code = isPrivate ? (state.code ?? newCode(table)) : null;
  if (code !== null && state.code === null) askOnlookersForCode(table);
  return table.update({
    name,
    mode,
    pace,
    hints,
    takeBacks: request.takeBacks ?? state.takeBacks,
    address,
    code,
    // Bots cannot hold real cards.
    seats: state.seats.filter(({ bot }) => mode === 'cards' || !bot),
  });
}
