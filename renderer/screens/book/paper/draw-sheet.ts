import type { OpenedGame } from '../../../../shared/protocol/book';
import type { SheetPlayer } from '../../../components/sheet/sheet-layout';
import { countingText, factsOf, outcomeText, rulesText, titleText, unbalancedText } from '../wording';
import { drawRace } from './draw-race';
import { drawTable, MARGIN_COLUMN, NARROWEST_COLUMN } from './draw-table';
import type { Drawing } from './drawing';
import { fitted, SOFT_INK, wrapped, write } from './pen';

/** With a standard game, this gives about the shape of an A4 page. */
const USUAL_WIDTH = 660;
const BORDER = 24;

/** A game's whole page: heading, sheet and race. It grows with the game, and the printer scales it to fit. */
export function drawSheet({ game, sheet }: OpenedGame, players: readonly SheetPlayer[]): Drawing {
  const width = Math.max(USUAL_WIDTH, MARGIN_COLUMN + players.length * NARROWEST_COLUMN);
  const sides = { left: BORDER, right: BORDER + width };
  const soft = { size: 11.5, colour: SOFT_INK };
  const warning = unbalancedText(game);
  const rules = wrapped(write(rulesText(game), BORDER, 117, soft), width);
  const underRules = 117 + 16 * rules.length;
  const heading = [
    write('BONDEBRIDGE', BORDER, 32, { size: 11, weight: 760, colour: '#17503f' }),
    write(titleText(game), BORDER, 60, { size: 26, weight: 740 }),
    write(outcomeText(game), BORDER, 82, { size: 14, weight: 620 }),
    write(factsOf(game).join(' · '), BORDER, 101, soft),
    ...(warning ? [write(warning, BORDER, underRules, { size: 11.5, weight: 700 })] : []),
  ].map((mark) => fitted(mark, width));
  const below = underRules + (warning ? 17 : 1);
  const note = wrapped(
    write([game.note, countingText(game)].filter(Boolean).join(' · '), BORDER, below + 2),
    width,
  );
  const table = drawTable(sheet, players, { ...sides, top: below + 18 * note.length });
  const bottom = (width + 2 * BORDER) * Math.SQRT2 - BORDER;
  const race =
    sheet.rows.length > 1 ? drawRace(sheet, players, { ...sides, top: table.bottom + 22, bottom }) : null;
  return {
    width: width + 2 * BORDER,
    height: (race ?? table).bottom + BORDER,
    marks: [...heading, ...rules, ...note, ...table.marks, ...(race?.marks ?? [])],
  };
}
