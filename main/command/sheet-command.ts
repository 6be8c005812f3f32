import { asSpreadsheetText, csvLine, roundLines, SHEET_COLUMNS } from '../../shared/book/csv';
import { resultOf } from '../../shared/book/result';
import { summarise } from '../../shared/book/summary';
import { at, unbalancedRounds, type Sheet, type SheetRow } from '../../shared/engine';
import { printable } from '../../shared/protocol/text';
import { MAX_FILE_BYTES, sheetOfRecord, type GameRecord } from '../../shared/record';
import { readGameFile } from '../storage/game-files';
import { translator } from '../texts';
import { terminalLanguage } from './terminal';

/** Points given after a player's last round have no line, so they are counted into that round's total. */
function withFinalTotals({ rows, totals }: Sheet): SheetRow[] {
  const playsLater = (player: number, round: number): boolean =>
    rows.slice(round + 1).some(({ cells }) => cells[player]);
  return rows.map(({ result, cells }, round) => ({
    result,
    cells: cells.map((cell, player) =>
      !cell || playsLater(player, round) ? cell : { ...cell, total: at(totals, player) },
    ),
  }));
}

function sheetText(record: GameRecord): string {
  const names = resultOf(summarise(record)).players.map(({ name }) => asSpreadsheetText(name));
  const rows = withFinalTotals(sheetOfRecord(record))
    .flatMap((row, index) => roundLines(row, index, names))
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
  const t = translator(language);
  function complain(line: number | null, phrase: string, detail?: string | null, round = 0): void {
    const place = line === null ? printable(file) : t('command.sheet.line', { file: printable(file), line });
    const text = t(`command.sheet.${phrase}`, { megabytes: MAX_FILE_BYTES / 2 ** 20, round });
    stderr.write(`bondebridge: ${place}: ${text}${detail ? ` (${detail})` : ''}\n`);
  }

  const read = readGameFile(file);
  if (read.ok) {
    stdout.write(sheetText(read.record));
    for (const index of unbalancedRounds(sheetOfRecord(read.record).rows.map(({ result }) => result))) {
      complain(null, 'unbalanced', null, index + 1);
    }
    if (read.torn) complain(read.torn, 'torn');
    return 0;
  }
  const { cause, line, detail } = read.problem;
  if (detail === 'ENOENT' || detail === 'EISDIR') complain(line, detail);
  else complain(line, cause, detail);
  return 1;
}
