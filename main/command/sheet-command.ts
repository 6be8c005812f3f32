import { csvLine, roundLines, SHEET_COLUMNS } from '../../shared/analysis/csv';
import { printable } from '../../shared/protocol/text';
import { MAX_FILE_BYTES, sheetOf, type GameRecord, type RecordProblem } from '../../shared/record';
import { readGameFile } from '../storage/journal';
import { terminalLanguage, type Language } from './language';

const LIMIT = `${MAX_FILE_BYTES / 2 ** 20} MB`;

type Phrase = RecordProblem['cause'] | 'line' | 'torn' | 'ENOENT' | 'EISDIR';

const PHRASES: Readonly<Record<Language, Readonly<Record<Phrase, string>>>> = {
  en: {
    line: 'line',
    torn: 'the file ends in the middle of this line, which is left out',
    'not-a-game': 'not a saved Bondebridge game',
    'newer-version': 'saved by a newer version of Bondebridge; update to open it',
    'too-large': `too large for a saved game (the limit is ${LIMIT})`,
    damaged: 'the file is damaged here',
    'bad-rules': 'the rules cannot be played',
    'illegal-move': 'illegal move',
    unreadable: 'the file cannot be read',
    ENOENT: 'no such file',
    EISDIR: 'a folder, not a file',
  },
  nb: {
    line: 'linje',
    torn: 'filen slutter midt i denne linjen, så den er utelatt',
    'not-a-game': 'ikke et lagret Bondebridge-spill',
    'newer-version': 'lagret av en nyere versjon av Bondebridge; oppdater for å åpne filen',
    'too-large': `for stor til å være et lagret spill (grensen er ${LIMIT})`,
    damaged: 'filen er skadet her',
    'bad-rules': 'reglene er ugyldige',
    'illegal-move': 'ulovlig trekk',
    unreadable: 'filen kan ikke leses',
    ENOENT: 'filen finnes ikke',
    EISDIR: 'en mappe, ikke en fil',
  },
};

function sheetText(record: GameRecord): string {
  const names = record.players.map(({ name }) => name);
  const rows = sheetOf(record)
    .rows.flatMap((row, index) => roundLines(row, index, names))
    .map((line) => SHEET_COLUMNS.map((column) => line[column] ?? ''));
  return [SHEET_COLUMNS, ...rows].map((fields) => `${csvLine(fields, ',')}\n`).join('');
}

interface Terminal {
  readonly stdout: { write(text: string): unknown };
  readonly stderr: { write(text: string): unknown };
}

/** `bondebridge sheet FILE`. Returns the exit code. */
export function printSheet(
  file: string,
  { stdout, stderr }: Terminal = process,
  language = terminalLanguage(),
): number {
  const phrases = PHRASES[language];
  const complain = (line: number | null, text: string): unknown =>
    stderr.write(
      `bondebridge: ${printable(file)}${line === null ? '' : `, ${phrases.line} ${line}`}: ${text}\n`,
    );

  const read = readGameFile(file);
  if (read.ok) {
    stdout.write(sheetText(read.record));
    if (read.torn) complain(read.torn, phrases.torn);
    return 0;
  }
  const { cause, line, detail } = read.problem;
  if (detail === 'ENOENT' || detail === 'EISDIR') complain(line, phrases[detail]);
  else complain(line, detail ? `${phrases[cause]} (${detail})` : phrases[cause]);
  return 1;
}
