import type { Sheet } from '../../../../shared/engine';
import { raceOf, type Runner } from '../../../components/sheet/race';
import { formatPoints } from '../../../components/sheet/points';
import type { SheetPlayer } from '../../../components/sheet/sheet-layout';
import { i18n } from '../../../i18n';
import type { Mark, Section } from './drawing';
import { fitted, line, playerMark, RULE, SOFT_INK, widthOf, write } from './pen';

const TEXT = 11;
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
  const race = raceOf(sheet, players, {
    width: (end - start) / TEXT,
    height: height / TEXT,
    labelHeight: LABEL_HEIGHT / TEXT,
  });
  const across = (share: number): number => start + (end - start) * share;
  const down = (share: number): number => top + height * share;
  const small = { size: 10, colour: SOFT_INK };

  function drawRunner(runner: Runner): Mark[] {
    const { name, total, ink: colour } = runner;
    const labelY = down(runner.label);
    const path = `M${runner.line.map(({ x, y }) => `${across(x)} ${down(y)}`).join('L')}`;
    const label = fitted(
      write(name, end + 32, labelY + 4, { size: TEXT, weight: 620, colour }),
      LABEL_WIDTH - 68,
    );
    return [
      { kind: 'path', path, stroke: colour, width: runner.leads ? 2.4 : 1.4 },
      ...runner.marks.map(({ x, y }) => playerMark(runner, across(x), down(y), 12)),
      line(end, down(runner.end), end + 14, labelY, colour, 0.6),
      playerMark(runner, end + 22, labelY, 14),
      label,
      write(formatPoints(total), label.x + widthOf(label) + 5, labelY + 4, {
        size: TEXT,
        weight: 760,
        colour,
      }),
    ];
  }

  const axisY = top + height + AXIS_HEIGHT - 4;
  const marks = [
    ...race.levels.flatMap(({ total, y }) => [
      line(start, down(y), end, down(y), total === 0 ? SOFT_INK : RULE, 0.7),
      write(formatPoints(total), start - 6, down(y) + 3.5, { ...small, anchor: 'end' }),
    ]),
    ...race.rounds.map(({ round, x }) => write(round, across(x), axisY, { ...small, anchor: 'middle' })),
    write(i18n.global.t('sheet.raceAxis'), end + 16, axisY, small),
    ...race.runners.map(drawRunner).reverse().flat(),
  ];
  return { marks, bottom: axisY + 4 };
}
