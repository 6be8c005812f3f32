import { shallowRef, watch, type ShallowRef } from 'vue';
import type { BookRequest, BookResults } from '../../../shared/protocol/book';
import { askBook, type BookFailure } from './ask-book';
import { useBookStore } from './book-store';

export interface BookQuery<Result> {
  /** The last answer stays while the next is on its way. */
  readonly result: ShallowRef<Result | null>;
  readonly failure: ShallowRef<BookFailure | null>;
}

/** Asks again whenever the request or the book changes. */
export function useBookQuery<Request extends BookRequest>(
  request: () => Request,
): BookQuery<BookResults[Request['type']]> {
  const book = useBookStore();
  const result: ShallowRef<BookResults[Request['type']] | null> = shallowRef(null);
  const failure = shallowRef<BookFailure | null>(null);
  watch(
    [request, () => book.revision],
    async ([asked], _, onCleanup) => {
      const asking = { isLatest: true };
      onCleanup(() => (asking.isLatest = false));
      const answer = await askBook(asked);
      if (!asking.isLatest) return;
      result.value = answer.ok ? answer.result : null;
      failure.value = answer.ok ? null : answer;
    },
    { immediate: true },
  );
  return { result, failure };
}
