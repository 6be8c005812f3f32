import { csvLine, SHEET_COLUMNS, sheetLines } from '../../shared/analysis/csv';
import { MAX_FILE_BYTES, sheetOf, type GameRecord, type RecordProblem } from '../../shared/record';
import { readGameFile } from '../storage/journal';

const UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

function describeCause({ cause, detail }: RecordProblem): string {
  switch (cause) {
    case 'not-a-game':
      return 'not a saved Bondebridge game';
    case 'newer-version':
      return 'saved by a newer version of Bondebridge; update to open it';
    case 'too-large':
      return `too large for a saved game (the limit is ${MAX_FILE_BYTES / 2 ** 20} MB)`;
    case 'damaged':
      return 'damaged: this line cannot be read';
    case 'bad-rules':
      return `the rules are not valid (${detail})`;
    case 'illegal-move':
      return `illegal move (${detail})`;
    case 'unreadable':
      return `cannot be read: ${UNREADABLE[detail ?? ''] ?? detail}`;
  }
}

function sheetText(record: GameRecord): string {
  const names = record.players.map(({ name }) => name);
  const rows = sheetLines(sheetOf(record), names).map((line) =>
    SHEET_COLUMNS.map((column) => line[column] ?? ''),
  );
  return [SHEET_COLUMNS, ...rows].map((fields) => `${csvLine(fields, ',')}\n`).join('');
}

interface Output {
  readonly stdout: { write(text: string): unknown };
  readonly stderr: { write(text: string): unknown };
}

/** `bondebridge sheet FILE`. Returns the exit code. */
export function printSheet(file: string, { stdout, stderr }: Output = process): number {
  const complain = (line: number | null, text: string): unknown =>
    stderr.write(`bondebridge: ${file}${line === null ? '' : `, line ${line}`}: ${text}\n`);
  const read = readGameFile(file);
  if (!read.ok) {
    complain(read.problem.line, describeCause(read.problem));
    return 1;
  }
  stdout.write(sheetText(read.record));
  if (read.torn) complain(null, 'the last line is cut short, and was left out');
  return 0;
}
