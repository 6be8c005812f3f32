import { viewFor } from '../engine';
import type { AnyoneRequest, ErrorCode } from '../protocol';
import { hasOwnHints } from './hints';
import { openPrompt } from './moves';
import type { Room } from './room';
import type { Viewer } from './viewer';

/** A request that changes nothing, and is answered with a result. */
export type Question = Extract<AnyoneRequest, { type: 'hint' | 'rounds' | 'review' }>;
export type Answer = ErrorCode | { readonly result: unknown };

/** Asking again costs the host nothing, and gives the same advice. */
const lastHints = new WeakMap<Viewer, { readonly prompt: string; readonly hint: Promise<unknown> }>();

async function hintFor(room: Room, viewer: Viewer, promptId: string): Promise<Answer> {
  const seat = room.indexOf(viewer.playerId);
  if (seat === null) return 'not-seated';
  const prompt = openPrompt(room, seat, promptId);
  if (typeof prompt === 'string') return prompt;
  const isAllowed = room.state.hints || hasOwnHints(room.state, room.player(viewer.playerId));
  if (!isAllowed || room.record?.mode !== 'cards') return 'hints-off';
  if (prompt.choice.kind === 'forehead-card') return 'wrong-phase';

  const last = lastHints.get(viewer);
  const hint =
    last?.prompt === promptId ? last.hint : room.ports.thinker.hint(viewFor(room.record.game, seat));
  lastHints.set(viewer, { prompt: promptId, hint });
  try {
    return { result: await hint };
  } catch {
    lastHints.delete(viewer);
    return 'host-error';
  }
}

export async function answer(room: Room, viewer: Viewer, question: Question): Promise<Answer> {
  if (question.type === 'hint') return hintFor(room, viewer, question.prompt);
  const { record, ports } = room;
  if (record?.mode !== 'cards') return record ? 'wrong-phase' : 'not-started';
  const seat = room.seatOf(viewer);
  return {
    result: question.type === 'rounds' ? ports.analysis.rounds(record) : ports.analysis.review(record, seat),
  };
}
