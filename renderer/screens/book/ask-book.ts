import type { BookReply, BookRequest } from '../../../shared/protocol/book';
import { disableTappedButtonUntil } from '../../components/base/double-tap';
import { desktop } from '../../connection/bridge';
import { fetchText } from '../../connection/fetch-text';
import { useTableStore } from '../../stores/table';

/** A large book whose index is lost must read every file before it answers. */
const TIMEOUT_MS = 5 * 60_000;

export type BookResponse<Type extends BookRequest['type'] = BookRequest['type']> =
  BookReply<Type> | { readonly ok: false; readonly error: 'no-connection' | 'not-allowed' };
export type BookFailure = Extract<BookResponse, { ok: false }>;

async function send(request: BookRequest): Promise<unknown> {
  if (desktop) return desktop.book(request);
  const { target } = useTableStore();
  if (!target?.secret) return { ok: false, error: 'not-allowed' };
  const headers = { Authorization: `Bearer ${target.secret}`, 'Content-Type': 'application/json' };
  const init = { method: 'POST', headers, body: JSON.stringify(request) };
  return JSON.parse(await fetchText(`${target.origin}/book`, TIMEOUT_MS, init));
}

/** Never rejects. The reply is taken on trust, since the book is always the program that served this page. */
export async function askBook<Request extends BookRequest>(
  request: Request,
): Promise<BookResponse<Request['type']>> {
  try {
    return (await disableTappedButtonUntil(send(request))) as BookResponse<Request['type']>;
  } catch {
    return { ok: false, error: 'no-connection' };
  }
}
