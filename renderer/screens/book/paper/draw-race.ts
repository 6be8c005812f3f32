import { at, type Sheet } from '../../../../shared/engine';
import { lookOf } from '../../../components/base/looks';
import { multiplesBetween, raceLine, roundStep, spread } from '../../../components/sheet/race';
import { formatPoints, type SheetPlayer } from '../../../components/sheet/sheet-lines';
import { i18n } from '../../../i18n';
import type { Mark, Section } from './drawing';
import { fitted, line, playerMark, RULE, SOFT_INK, widthOf, write } from './pen';

const LABEL_HEIGHT = 15;
const LABEL_WIDTH = 150;
const AXIS_WIDTH = 36;
const AXIS_HEIGHT = 22;
const LOWEST_PLOT = 170;

/** The chart reaches down to `bottom` if that gives it a fair shape. */
export function drawRace(
  sheet: Sheet,
  players: readonly SheetPlayer[],
  { left, right, top, bottom }: { left: number; right: number; top: number; bottom: number },
): Section {
  const height = Math.max(
    LOWEST_PLOT,
    players.length * LABEL_HEIGHT,
    Math.min(bottom - top - AXIS_HEIGHT, (right - left) / 2),
  );
  const [start, end] = [left + AXIS_WIDTH, right - LABEL_WIDTH];
  const runners = players
    .map((player, index) => ({ ...player, total: at(sheet.totals, index), points: raceLine(sheet, index) }))
    .sort((a, b) => b.total - a.total);
  const totals = runners.flatMap(({ points }) => points.map(({ total }) => total));
  const [least, most] = [Math.min(0, ...totals), Math.max(10, ...totals)];
  const x = (round: number): number => start + ((end - start) * round) / sheet.rows.length;
  const y = (total: number): number => top + (height * (most - total)) / (most - least);
  const labels = spread(
    runners.map(({ total }) => (y(total) - top) / height),
    LABEL_HEIGHT / height,
  );
  const small = { size: 10, colour: SOFT_INK };

  function drawRunner({ name, look, total, points }: (typeof runners)[number], rank: number): Mark[] {
    const colour = lookOf(look).ink;
    const labelY = top + height * at(labels, rank);
    const path = `M${points.map((point) => `${x(point.round)} ${y(point.total)}`).join('L')}`;
    // The shapes tell the lines apart on a printer with no colours.
    const shaped = points.filter(
      ({ round }) => round > 0 && (round + rank) % Math.min(4, players.length) === 0,
    );
    const label = fitted(
      write(name, end + 32, labelY + 4, { size: 11, weight: 620, colour }),
      LABEL_WIDTH - 68,
    );
    return [
      { kind: 'path', path, stroke: colour, width: rank === 0 ? 2.4 : 1.4 },
      ...shaped.map((point) => playerMark(look, x(point.round), y(point.total), 9)),
      line(end, y(total), end + 14, labelY, colour, 0.6),
      playerMark(look, end + 22, labelY, 11),
      label,
      write(formatPoints(total), label.x + widthOf(label) + 5, labelY + 4, { size: 11, weight: 760, colour }),
    ];
  }

  const axisY = top + height + AXIS_HEIGHT - 4;
  const marks = [
    ...multiplesBetween(least, most, roundStep(most - least, 6)).flatMap((level) => [
      line(start, y(level), end, y(level), level === 0 ? SOFT_INK : RULE, 0.7),
      write(formatPoints(level), start - 6, y(level) + 3.5, { ...small, anchor: 'end' }),
    ]),
    ...multiplesBetween(1, sheet.rows.length, roundStep(sheet.rows.length, 20)).map((round) =>
      write(round, x(round), axisY, { ...small, anchor: 'middle' }),
    ),
    write(i18n.global.t('sheet.raceAxis'), end + 16, axisY, small),
    ...runners.map(drawRunner).reverse().flat(),
  ];
  return { marks, bottom: axisY + 4 };
}
