import { MAX_FILE_BYTES } from '../../../shared/protocol';
import type { Imported } from '../../../shared/protocol/book';
import { isolate } from '../../components/base/names';
import { i18n } from '../../i18n';
import type { ArrivedFile } from '../../stores/inbox';
import { askBook, type BookResponse } from './ask-book';
import { useBookStore, type Notice } from './book-store';
import { failureText } from './wording';

const { t } = i18n.global;

async function importFile({ name, bytes }: ArrivedFile): Promise<BookResponse<'import'>> {
  const refusal = (cause: 'unreadable' | 'too-large'): BookResponse<'import'> => ({
    ok: false,
    error: 'bad-file',
    problem: { file: name, cause, line: null, detail: null },
  });
  if (!bytes) return refusal('unreadable');
  if (bytes.length > MAX_FILE_BYTES) return refusal('too-large');
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return askBook({ type: 'import-file', name, base64 });
}

/** Imports the files, tells how it went, and shows the game if there was only one. */
export async function importFiles(files: readonly ArrivedFile[]): Promise<void> {
  const book = useBookStore();
  const imported: Imported[] = [];
  const problems: Notice[] = [];
  for (const file of files) {
    const answer = await importFile(file);
    const name = isolate(file.name);
    if (answer.ok) {
      imported.push(answer.result);
      const line = answer.result.torn;
      if (line) problems.push({ text: t('book.import.torn', { file: name, line }), isProblem: true });
    } else {
      const reason = failureText(answer);
      const text = answer.error === 'bad-file' ? reason : `${name}: ${reason}`;
      problems.push({ text, isProblem: true });
    }
  }
  const news = [...new Set(imported.map(({ outcome }) => outcome))].map((outcome) => ({
    text: t(`book.import.${outcome}`, imported.filter((each) => each.outcome === outcome).length),
  }));
  book.section = 'games';
  book.search = '';
  book.open(files.length === 1 ? (imported[0]?.game ?? null) : null);
  book.tell(...news, ...problems);
  book.refresh();
}
