import { at, fitsHand, type Card, type ScorerAction } from '../engine';
import {
  checkName,
  isTooLong,
  MAX_ADJUSTMENTS,
  MAX_NOTE_LENGTH,
  tidyText,
  type ErrorCode,
  type Prompt,
  type RequestOf,
} from '../protocol';
import {
  asPad,
  withoutTime,
  type GameRecord,
  type PadEvent,
  type PadRecord,
  type StandInMark,
} from '../record';
import type { TableContext } from './context';
import { namesOf } from './players';

/** The prompt that a request answers, or why it cannot be answered now. */
export function openPrompt(table: TableContext, player: number, id: string): Prompt | ErrorCode {
  if (!table.record) return 'not-started';
  if (table.isPaused) return table.diskProblem ? 'cannot-save' : 'paused';
  const prompt = table.promptFor(player);
  if (prompt?.id === id) return prompt;
  // An id that this seat was once given is a resend or a double tap, and no fault of the player's.
  return prompt || id.split('.')[1] === String(player) ? 'stale-prompt' : 'not-your-turn';
}

function bidOnPad(
  table: TableContext,
  { game: pad }: PadRecord,
  player: number,
  prompt: Prompt,
  bid: number,
): ErrorCode | null {
  const { choice } = prompt;
  if (choice.kind === 'bid' && pad.rules.bidding === 'together')
    return table.commit({ type: 'seal', player, bid });
  // The scorer may write bids that add up, and overrule the hook. A player may not.
  const isInRange = fitsHand(bid, pad.round?.cards ?? 0);
  const isOffered = 'options' in choice && choice.options.some((option) => option === bid);
  if (isInRange && !isOffered) return 'bid-adds-up';
  return table.commit({ type: 'bid', round: pad.results.length, player, bid });
}

/** A bid, a card, or null for the forehead card. People and bots both come through here. */
export function makeMove(
  table: TableContext,
  seat: number,
  promptId: string,
  move: number | Card | null,
  mark: StandInMark = {},
): ErrorCode | null {
  const prompt = openPrompt(table, seat, promptId);
  if (typeof prompt === 'string') return prompt;
  const { record } = table;
  if (record?.mode === 'pad')
    return typeof move === 'number' ? bidOnPad(table, record, seat, prompt, move) : 'wrong-phase';
  if (typeof move === 'number') return table.commit({ type: 'bid', seat, bid: move, ...mark });
  if (prompt.choice.kind === 'forehead-card') {
    // Whatever card was named is ignored: a refusal would tell the player what they do not hold.
    return table.commit({
      type: 'play',
      seat,
      card: at(at(record?.game.round?.hands ?? [], seat), 0),
      ...mark,
    });
  }
  if (move === null) return prompt.choice.kind === 'card' ? 'card-not-in-hand' : 'wrong-phase';
  return table.commit({ type: 'play', seat, card: move, ...mark });
}

function withTidyText(action: ScorerAction): ScorerAction {
  if (action.type === 'arrive') return { ...action, name: tidyText(action.name) };
  return 'note' in action && action.note ? { ...action, note: tidyText(action.note) } : action;
}

function checkText(table: TableContext, { game: pad }: PadRecord, action: ScorerAction): ErrorCode | null {
  if (action.type === 'arrive') return checkName(action.name, namesOf(table.players));
  const isAdded = action.type === 'adjust' || action.type === 'warn';
  if (isAdded && pad.adjustments.length >= MAX_ADJUSTMENTS) return 'list-full';
  return 'note' in action && isTooLong(action.note ?? '', MAX_NOTE_LENGTH) ? 'note-too-long' : null;
}

/** The number of these is the pad's revision. Sealed bids are left out, so that nobody can tell when one changes. */
export function padChanges(record: GameRecord | null): readonly PadEvent[] {
  return asPad(record)?.events.filter(({ type }) => type !== 'seal') ?? [];
}

export function writeOnPad(table: TableContext, request: RequestOf<'pad'>): ErrorCode | null {
  const { record } = table;
  if (record?.mode !== 'pad') return record ? 'wrong-phase' : 'not-started';
  const action = withTidyText(request.action);
  const changes = padChanges(record);
  const { revision = changes.length } = request;
  // A resend after a lost reply was carried out the first time, and must not look refused.
  const earlier = changes[revision];
  if (earlier && JSON.stringify(withoutTime(earlier)) === JSON.stringify(action)) return null;
  if (table.state.paused) return 'paused';
  if (revision !== changes.length) return 'stale-revision';
  return checkText(table, record, action) ?? table.commit(action);
}
