import { viewFor } from '../engine';
import type { ErrorCode, Request, RequestOf } from '../protocol';
import { lastGameOf, lastResultOf } from './last-game';
import { openPrompt } from './moves';
import type { TableContext } from './context';
import type { Viewer } from './viewer';

const QUESTIONS = ['hint', 'rounds', 'review', 'last-game', 'holiday'] as const;

/** A request that changes nothing, and is answered with a result. */
export type Question = RequestOf<(typeof QUESTIONS)[number]>;
export type QuestionResult = ErrorCode | { readonly result: unknown };

/** Asking again costs the host nothing, and gives the same advice. */
const lastHints = new WeakMap<Viewer, { readonly prompt: string; readonly hint: Promise<unknown> }>();

async function hintFor(table: TableContext, viewer: Viewer, promptId: string): Promise<QuestionResult> {
  const seat = table.indexOf(viewer.playerId);
  if (seat === null) return 'not-seated';
  const prompt = openPrompt(table, seat, promptId);
  if (typeof prompt === 'string') return prompt;
  const isAllowed = table.state.hints || table.player(viewer.playerId)?.person?.hints;
  if (!isAllowed || table.record?.mode !== 'cards') return 'hints-off';
  if (prompt.choice.kind === 'forehead-card') return 'wrong-phase';

  const last = lastHints.get(viewer);
  const hint =
    last?.prompt === promptId ? last.hint : table.ports.thinker.hint(viewFor(table.record.game, seat));
  lastHints.set(viewer, { prompt: promptId, hint });
  try {
    return { result: await hint };
  } catch {
    lastHints.delete(viewer);
    return 'host-error';
  }
}

async function aboutLastGame(
  table: TableContext,
  viewer: Viewer,
  { part }: RequestOf<'last-game'>,
): Promise<QuestionResult> {
  const last = lastGameOf(table, viewer);
  if (!last) return 'no-such-game';
  const { record, seat } = last;
  const { analysis, book } = table.ports;
  if (part === 'result')
    return { result: { ...lastResultOf(table, record, seat), ...(await book?.entryOf(record)) } };
  if (record.mode !== 'cards') return 'wrong-phase';
  return { result: part === 'rounds' ? analysis.rounds(record) : analysis.review(record, seat) };
}

export function isQuestion(request: Request): request is Question {
  return QUESTIONS.some((type) => type === request.type);
}

export async function answer(
  table: TableContext,
  viewer: Viewer,
  question: Question,
): Promise<QuestionResult> {
  if (question.type === 'hint') return hintFor(table, viewer, question.prompt);
  if (question.type === 'last-game') return aboutLastGame(table, viewer, question);
  const { ports } = table;
  if (question.type === 'holiday') {
    return {
      result: (await ports.book?.holiday(table.record)) ?? { evening: null, series: null, records: [] },
    };
  }
  const record = table.dealtGame;
  if (typeof record === 'string') return record;
  const seat = table.columnOf(viewer);
  return {
    result: question.type === 'rounds' ? ports.analysis.rounds(record) : ports.analysis.review(record, seat),
  };
}
