import { ref, type Ref } from 'vue';
import type { BookRequest } from '../../../shared/protocol/book';
import { askBook } from './ask-book';
import { useBookStore } from './book-store';
import { failureText } from './wording';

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
    if (answer.ok) book.refresh();
    return answer.ok;
  }

  return { error, send };
}
