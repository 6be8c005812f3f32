import { buildSheet, type Sheet } from '../../../../shared/engine';
import type { LastResult } from '../../../../shared/protocol/last-game';
import { isolate } from '../../../components/base/names';
import { formatPoints } from '../../../components/sheet/points';
import type { SheetPlayer } from '../../../components/sheet/sheet-layout';
import { resultNote } from '../../../finale/result-words';
import { i18n } from '../../../i18n';
import { dateText } from '../wording';
import { drawRace } from './draw-race';
import type { Drawing, Mark, PathMark, Section } from './drawing';
import { fitted, line, playerMark, SOFT_INK, wrapped, write } from './pen';

const { t } = i18n.global;

const WIDTH = 480;
const MIDDLE = WIDTH / 2;
const [LEFT, RIGHT] = [36, WIDTH - 36];
const ROW = 44;
const [FELT, CREAM, PALE, RED] = ['#123c32', '#fbf7ee', '#bcd2c7', '#b8232f'];
const CROWN = 'M0 22 -3 2 8 11 16 -2 24 11 35 2 32 22z';

function centred(text: string, y: number, size: number, weight: number, colour = CREAM): Mark {
  return fitted(write(text, MIDDLE, y, { size, weight, colour, anchor: 'middle' }), RIGHT - LEFT);
}

function box(top: number, bottom: number, fill: string): PathMark {
  return { kind: 'path', path: `M0 ${top}H${WIDTH}V${bottom}H0z`, fill };
}

/** A woven band of diamonds. */
function band(top: number): Mark[] {
  const diamonds = Array.from(
    { length: WIDTH / 16 },
    (_, index) => `M${16 * index + 3} ${top + 8}l5-5 5 5-5 5z`,
  );
  return [box(top, top + 16, RED), { kind: 'path', path: diamonds.join(''), fill: CREAM }];
}

function drawWinners(
  { title, series, rulesName, startedAt, playedAt = startedAt }: LastResult,
  winners: readonly SheetPlayer[],
): Section {
  const size = Math.min(116, (RIGHT - LEFT) / winners.length - 6);
  const heading =
    winners.length === 0
      ? t('result.ended')
      : winners.length > 1
        ? t('result.shared')
        : t('result.won', { name: isolate(winners[0]?.name ?? '') });
  const occasion = [...new Set([series, title])]
    .filter(Boolean)
    .map((text = '') => isolate(text))
    .join(' · ');
  const date = [dateText(playedAt), ...(rulesName ? [isolate(rulesName)] : [])].join(' · ');
  const bottom = occasion ? 300 : 276;
  const crown: Mark = { kind: 'path', path: CROWN, fill: CREAM, at: [MIDDLE - 16, 108 - size / 2, 1] };
  const marks: Mark[] = [
    box(0, bottom, FELT),
    centred('B O N D E B R I D G E', 32, 13, 760, PALE),
    ...(winners.length > 0 ? [crown] : []),
    ...winners.map((winner, index) =>
      playerMark(winner, MIDDLE + (index - (winners.length - 1) / 2) * (size + 6), 133, size, 'pleased'),
    ),
    centred(heading, 230, 36, 800),
    ...(occasion ? [centred(occasion, 258, 17, 620)] : []),
    centred(date, bottom - 19, 15, 450, PALE),
    ...band(bottom),
  ];
  return { marks, bottom: bottom + 16 };
}

function drawRanking(
  { rows, places, totals }: Sheet,
  players: readonly SheetPlayer[],
  othersRounds: readonly (readonly number[])[],
  top: number,
): Section {
  const ranking = players
    .map((player, seat) => ({ player, seat, place: places[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place);
  const marks = ranking.flatMap(({ player, seat, place }, index) => {
    const y = top + ROW * index;
    const cells = rows.flatMap((row, round) =>
      othersRounds[seat]?.includes(round) ? [] : (row.cells[seat] ?? []),
    );
    const hits = t('holiday.picture.hits', {
      hits: cells.filter(({ hit }) => hit).length,
      rounds: cells.length,
    });
    return [
      write(`${place}.`, LEFT + 18, y + 29, { size: 17, colour: SOFT_INK, anchor: 'end' }),
      playerMark(player, LEFT + 44, y + ROW / 2, 34, place === 1 ? 'pleased' : 'calm'),
      fitted(write(player.name, LEFT + 70, y + 29, { size: 20, weight: 680 }), 170),
      write(hits, RIGHT - 64, y + 28, { size: 13, colour: SOFT_INK, anchor: 'end' }),
      write(formatPoints(totals[seat] ?? 0), RIGHT, y + 30, { size: 22, weight: 780, anchor: 'end' }),
      line(LEFT, y + ROW, RIGHT, y + ROW, '#e0d7c1'),
    ];
  });
  return { marks, bottom: top + ROW * players.length };
}

/** The result as a picture for the family chat, large enough to be read there without opening it. */
export function drawResult(game: LastResult, players: readonly SheetPlayer[]): Drawing {
  const sheet = buildSheet(game.rules.scoring, players.length, game.results, game.adjustments);
  const { result } = game;
  const counting =
    result &&
    resultNote(
      result.status,
      players.filter((_, seat) => result.withoutResult.includes(seat)),
    );
  const head = drawWinners(
    game,
    players.filter((_, seat) => result?.winners.includes(seat)),
  );
  const ranking = drawRanking(sheet, players, result?.othersRounds ?? [], head.bottom + 10);
  const note = wrapped(
    write([game.note, counting].filter(Boolean).join(' · '), MIDDLE, ranking.bottom + 28, {
      size: 15,
      anchor: 'middle',
    }),
    RIGHT - LEFT,
  );
  const top = (note[note.length - 1]?.y ?? ranking.bottom) + 28;
  const race =
    sheet.rows.length > 1
      ? drawRace(sheet, players, { left: LEFT - 12, right: RIGHT + 20, top, bottom: top })
      : null;
  const height = race ? race.bottom + 20 : top;
  return {
    width: WIDTH,
    height,
    marks: [box(0, height, CREAM), ...head.marks, ...ranking.marks, ...note, ...(race?.marks ?? [])],
  };
}
