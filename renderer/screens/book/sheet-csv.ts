import {
  asSpreadsheetText,
  csvLine,
  roundLines,
  separatorFor,
  SHEET_COLUMNS,
  type CsvField,
} from '../../../shared/book/csv';
import { at } from '../../../shared/engine';
import type { OpenedGame } from '../../../shared/protocol/book';
import { layOutSheet } from '../../components/sheet/sheet-layout';
import { systemLocale } from '../../connection/bridge';
import { i18n } from '../../i18n';

/** Without it, Excel reads the file in the system's code page, and spoils æ, ø and å. */
const BYTE_ORDER_MARK = '\uFEFF';

/** The sheet for a spreadsheet, in the app's language. */
export function sheetCsv({ game, sheet }: Pick<OpenedGame, 'game' | 'sheet'>): string {
  const { t } = i18n.global;
  const separator = separatorFor(systemLocale().formats);
  const names = game.players.map(({ name }) => asSpreadsheetText(name));
  const rows: CsvField[][] = [[...SHEET_COLUMNS, 'note'].map((column) => t(`book.csv.${column}`))];
  for (const line of layOutSheet(sheet).lines) {
    if (line.kind === 'adjustment') {
      const reason = asSpreadsheetText(line.reason || t('sheet.adjustment'));
      rows.push(['', '', '', at(names, line.player), '', '', line.points, line.total, reason]);
    } else if (line.row) {
      for (const entry of roundLines(line.row, line.round, names)) {
        const trump = entry.trump ? t(`cards.suits.${entry.trump}`) : '';
        rows.push([
          ...SHEET_COLUMNS.map((column) => (column === 'trump' ? trump : (entry[column] ?? ''))),
          '',
        ]);
      }
    }
  }
  const rulesName = game.rulesName && t('sheet.rulesName', { name: game.rulesName });
  for (const text of [
    rulesName,
    game.series && t('holiday.series.named', { name: game.series }),
    game.note,
  ]) {
    if (text) rows.push([...SHEET_COLUMNS.map(() => ''), asSpreadsheetText(text)]);
  }
  return BYTE_ORDER_MARK + rows.map((row) => `${csvLine(row, separator)}\r\n`).join('');
}
