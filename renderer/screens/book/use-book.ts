import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { BookRequest, BookResults } from '../../../shared/protocol/book';
import { askBook, type BookFailure } from './ask-book';
import { useBookStore } from './book-store';
import { failureText } from './wording';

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

export interface BookForm {
  readonly error: Ref<string | null>;
  /** False when the book refuses. What was typed stays, with the reason beside it. */
  readonly send: (request: BookRequest) => Promise<boolean>;
}

export function useBookForm(): BookForm {
  const book = useBookStore();
  const error = ref<string | null>(null);

  async function send(request: BookRequest): Promise<boolean> {
    const answer = await askBook(request);
    error.value = answer.ok ? null : failureText(answer);
    if (answer.ok) book.changed();
    return answer.ok;
  }

  return { error, send };
}
