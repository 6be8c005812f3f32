import { at, range, type Sheet } from '../../../../shared/engine';
import { isolate } from '../../../components/base/names';
import { circle } from '../../../components/base/portrait';
import { SUIT_PATHS, suitColour } from '../../../components/cards/suits';
import { formatPoints } from '../../../components/sheet/points';
import {
  layOutSheet,
  type AdjustmentLine,
  type KeyEntry,
  type RoundLine,
  type SheetEntry,
  type SheetPlayer,
} from '../../../components/sheet/sheet-layout';
import { i18n } from '../../../i18n';
import type { Mark, Section } from './drawing';
import { fitted, INK, line, playerMark, SOFT_INK, widthOf, write } from './pen';

const { t } = i18n.global;

export const MARGIN_COLUMN = 84;
export const NARROWEST_COLUMN = 84;
const ROW = 25;
const HEAD = 44;
const FOOT = 46;
const HIT = '#1b6b3f';
const MISS = '#b8232f';

/** `y` is the middle of the line, here and below. */
function drawBid(bid: number, isHit: boolean, x: number, y: number): Mark[] {
  const judgement: Mark = isHit
    ? { kind: 'path', path: circle(x, y, 9), stroke: HIT, width: 1.2 }
    : line(x - 8, y + 3, x + 8, y - 3, MISS, 0.9);
  return [judgement, write(bid, x, y + 4, { size: 11.5, weight: 560, anchor: 'middle' })];
}

/** It ends at `x`, and points to the bid that took its place. */
function drawOldBid(bid: number, x: number, y: number): Mark {
  return write(`${bid}›`, x, y + 4, { size: 9, anchor: 'end', colour: SOFT_INK });
}

/** On two lines, broken near its middle, if it is too wide for one. */
function drawName(name: string, x: number, baseline: number, maxWidth: number): Mark[] {
  const style = { size: 14, weight: 680, anchor: 'middle' } as const;
  const offCentre = (index: number): number => Math.abs(index - name.length / 2);
  const [gap] = Array.from(name.matchAll(/ /g), ({ index }) => index).sort(
    (a, b) => offCentre(a) - offCentre(b),
  );
  const whole = write(name, x, baseline, style);
  if (gap === undefined || widthOf(whole) <= maxWidth) return [fitted(whole, maxWidth)];
  return [name.slice(0, gap), name.slice(gap + 1)].map((part, row) =>
    fitted(write(part, x, baseline - 8 + 12 * row, { ...style, size: 11 }), maxWidth),
  );
}

function drawDealer(x: number, y: number): Mark {
  return { kind: 'path', path: circle(x, y, 2.2), fill: INK };
}

/** Two signs, since a printer may have no colour. */
function drawRun(isHit: boolean, x: number, y: number): Mark {
  return write(isHit ? '°' : '*', x, y, { colour: isHit ? HIT : MISS });
}

function drawUnknown(x: number, y: number): Mark {
  return write('?', x, y, { size: 9, weight: 620, colour: SOFT_INK });
}

function drawEntry({ bid, changedFrom, score, runChange }: SheetEntry, x: number, y: number): Mark[] {
  if (!score) return [];
  const { hit, tricks, total } = score;
  const style = { size: 15, anchor: 'end', weight: hit ? 680 : 450, colour: hit ? INK : SOFT_INK } as const;
  return [
    ...(changedFrom === null ? [] : [drawOldBid(changedFrom, x - 26, y + 2)]),
    ...drawBid(bid, hit, x - 16, y),
    fitted(write(formatPoints(total), x + 32, y + 5, style), 38),
    ...(tricks === null ? [drawUnknown(x - 8, y - 3)] : []),
    ...(runChange === 0 ? [] : [drawRun(hit, x + 33, y + 3)]),
  ];
}

function drawKeyMark(entry: KeyEntry, x: number, y: number): Mark[] {
  switch (entry.mark) {
    case 'hit':
    case 'miss':
      return drawBid(2, entry.mark === 'hit', x, y);
    case 'changed':
      return [drawOldBid(1, x + 8, y)];
    case 'dealer':
      return [drawDealer(x, y)];
    case 'unknown':
      return [drawUnknown(x + 3, y + 4)];
    case 'run':
      return [drawRun(entry.isHit, x + 3, y + 5)];
    case 'carried':
      // On paper, a round that was carried over looks like any other.
      return [];
  }
}

function drawKey(key: readonly KeyEntry[], left: number, y: number): Mark[] {
  let x = left + 10;
  return key.flatMap((entry) => {
    const example = drawKeyMark(entry, x, y);
    if (example.length === 0) return [];
    const label = write(entry.text, x + 14, y + 4, { size: 10.5, colour: SOFT_INK });
    x += widthOf(label) + 32;
    return [...example, label];
  });
}

/** The sheet with its key, between `left` and `right`. */
export function drawTable(
  sheet: Sheet,
  players: readonly SheetPlayer[],
  { left, right, top }: { left: number; right: number; top: number },
): Section {
  const column = (right - left - MARGIN_COLUMN) / players.length;
  const edgeOf = (player: number): number => left + MARGIN_COLUMN + player * column;
  const middleOf = (player: number): number => edgeOf(player + 0.5);
  const small = { size: 10, anchor: 'middle', colour: SOFT_INK } as const;

  function drawRound({ round, cards, trump, dealer, entries }: RoundLine, y: number): Mark[] {
    return [
      write(round + 1, left + 16, y + 4, small),
      write(cards, left + 54, y + 5, { size: 13, weight: 620, anchor: 'end' }),
      trump && trump !== 'drawn'
        ? { kind: 'path', path: SUIT_PATHS[trump], fill: suitColour(trump, false), at: [left + 67, y, 0.6] }
        : write('–', left + 67, y + 4, small),
      ...(dealer === null ? [] : [drawDealer(edgeOf(dealer) + 6, y - 6)]),
      ...entries.flatMap((entry, player) => (entry ? drawEntry(entry, middleOf(player), y) : [])),
    ];
  }

  function drawAdjustment(adjustment: AdjustmentLine, y: number): Mark[] {
    const { player, change } = adjustment;
    const reason = adjustment.reason || t('sheet.adjustment');
    // The words stand in a neighbour's column, who must not seem to be the one meant.
    const text = `${isolate(at(players, player).name)} · ${reason}`;
    // The note goes on the side of the number that has more space.
    const isBefore = edgeOf(player) - left > right - edgeOf(player + 1);
    const x = isBefore ? edgeOf(player) - 8 : edgeOf(player + 1) + 8;
    const words = write(text, x, y + 4, { size: 11, colour: SOFT_INK, anchor: isBefore ? 'end' : 'start' });
    return [
      { kind: 'path', path: `M${left} ${y - ROW / 2}H${right}v${ROW}H${left}z`, fill: '#f6f2e6' },
      write(change, middleOf(player) + 32, y + 5, { size: 13, weight: 620, anchor: 'end' }),
      fitted(words, isBefore ? x - left : right - x),
    ];
  }

  const { lines, totals, key } = layOutSheet(sheet);
  const first = top + HEAD;
  const last = first + lines.length * ROW;
  const marks = [
    ...range(players.length).map((player) => line(edgeOf(player), top, edgeOf(player), last + FOOT)),
    write(t('book.csv.round'), left + 16, first - 8, small),
    write(t('book.csv.cards'), left + 58, first - 8, small),
    ...players.flatMap(({ name, look, face }, player) => [
      playerMark({ name, look, face }, middleOf(player), top + 6, 20),
      ...drawName(name, middleOf(player), first - 10, column - 8),
    ]),
    ...totals.flatMap(({ total, place }, player) => [
      write(formatPoints(total), middleOf(player), last + 25, { size: 21, weight: 760, anchor: 'middle' }),
      ...(place ? [write(t('sheet.place', { place }), middleOf(player), last + 40, small)] : []),
    ]),
    ...lines.flatMap((each, index) => {
      const y = first + (index + 0.5) * ROW;
      return each.kind === 'adjustment' ? drawAdjustment(each, y) : drawRound(each, y);
    }),
    ...range(lines.length).map((index) => line(left, first + index * ROW, right, first + index * ROW)),
    ...[first, last].map((y) => line(left, y, right, y, INK, 1.4)),
    write(t('sheet.total'), left + 4, last + 24, { size: 14, weight: 680 }),
    ...drawKey(key, left, last + FOOT + 18),
  ];
  return { marks, bottom: last + FOOT + 30 };
}
