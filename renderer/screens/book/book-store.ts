import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { BookRequest } from '../../../shared/protocol/book';
import { askBook } from './ask-book';
import { failureText } from './wording';

export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  /** The request that takes the change back. */
  readonly undo?: BookRequest;
}

/** Where the reader is in the book, and what the book has to tell them. */
export const useBookStore = defineStore('book', () => {
  const section = ref<'games' | 'statistics' | 'winners' | 'deleted'>('games');
  const search = ref('');
  const page = ref(0);
  /** Of the statistics. Null is every year. */
  const year = ref<number | null>(null);
  const openGame = ref<string | null>(null);
  /** The game that was open last, whose row gets the focus back. */
  const lastGame = ref<string | null>(null);
  const notices = shallowRef<readonly Notice[]>([]);
  /** Counts changes, so that what is on screen is asked for again. */
  const revision = ref(0);

  /** Notices are about the last thing that was done, so whatever is done next takes them away, with their undo. */
  function tell(...news: Notice[]): void {
    notices.value = news;
  }

  watch(section, () => tell(), { flush: 'sync' });

  function dismiss(notice: Notice): void {
    notices.value = notices.value.filter((other) => other !== notice);
  }

  function open(game: string | null): void {
    lastGame.value = openGame.value;
    openGame.value = game;
    tell();
  }

  function refresh(): void {
    revision.value++;
  }

  function changed(): void {
    tell();
    refresh();
  }

  /** False, with the reason told, when the book refuses. */
  async function change(request: BookRequest): Promise<boolean> {
    const answer = await askBook(request);
    if (answer.ok) changed();
    else tell({ text: failureText(answer), isProblem: true });
    return answer.ok;
  }

  function reset(): void {
    section.value = 'games';
    search.value = '';
    page.value = 0;
    year.value = null;
    openGame.value = lastGame.value = null;
    notices.value = [];
  }

  return {
    ...{ section, search, page, year, openGame, lastGame, notices, revision },
    ...{ tell, dismiss, open, refresh, changed, change, reset },
  };
});
