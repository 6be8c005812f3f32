import { viewFor } from '../engine';
import { hasOwnHints } from './hints';
import type { ErrorCode, Request, RequestOf } from '../protocol';
import { lastGameOf, resultOf } from './last-game';
import { openPrompt } from './moves';
import type { Room } from './room';
import type { Viewer } from './viewer';

const QUESTIONS = ['hint', 'rounds', 'review', 'last-game', 'holiday'] as const;

/** A request that changes nothing, and is answered with a result. */
export type Question = RequestOf<(typeof QUESTIONS)[number]>;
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

async function aboutLastGame(room: Room, viewer: Viewer, { part }: RequestOf<'last-game'>): Promise<Answer> {
  const last = lastGameOf(room, viewer);
  if (!last) return 'no-such-game';
  const { record, seat } = last;
  const { analysis, book } = room.ports;
  if (part === 'result')
    return { result: { ...resultOf(record, seat), ...(await book?.writtenAbout(record.header)) } };
  if (record.mode !== 'cards') return 'wrong-phase';
  return { result: part === 'rounds' ? analysis.rounds(record) : analysis.review(record, seat) };
}

export function isQuestion(request: Request): request is Question {
  return QUESTIONS.some((type) => type === request.type);
}

export async function answer(room: Room, viewer: Viewer, question: Question): Promise<Answer> {
  if (question.type === 'hint') return hintFor(room, viewer, question.prompt);
  if (question.type === 'last-game') return aboutLastGame(room, viewer, question);
  const { record, ports } = room;
  if (question.type === 'holiday') {
    return { result: (await ports.book?.holiday(record)) ?? { evening: null, series: null, records: [] } };
  }
  if (record?.mode !== 'cards') return record ? 'wrong-phase' : 'not-started';
  const seat = room.seatOf(viewer);
  return {
    result: question.type === 'rounds' ? ports.analysis.rounds(record) : ports.analysis.review(record, seat),
  };
}
