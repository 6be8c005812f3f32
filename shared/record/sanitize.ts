import { drawsAsNothing, printable } from '../protocol/text';
import type { Header } from './format';

/** No script piles more marks than this on one letter. More would be drawn over the lines above and below. */
const PILED_MARKS = /(\p{M}{15})\p{M}+/gu;

function sanitizeText(text: string): string {
  return printable(text).replace(PILED_MARKS, '$1');
}

/** A file may come from anywhere, so its texts have not passed the checks on what is typed. */
export function sanitizeEntry<Entry extends object>(entry: Entry): Entry {
  const { name, note } = entry as { name?: unknown; note?: unknown };
  if (typeof name === 'string')
    return { ...entry, name: drawsAsNothing(sanitizeText(name)) ? '?' : sanitizeText(name) };
  return typeof note === 'string' ? { ...entry, note: sanitizeText(note) } : entry;
}

export function sanitizeHeader(header: Header): Header {
  const { title, rulesName, players, carried } = header;
  return {
    ...header,
    title: sanitizeText(title),
    ...(rulesName !== undefined && { rulesName: sanitizeText(rulesName).trim() || undefined }),
    ...(header.note !== undefined && { note: sanitizeText(header.note) }),
    ...(header.series !== undefined && { series: sanitizeText(header.series) }),
    players: players.map(sanitizeEntry),
    ...(header.otherHolders && { otherHolders: header.otherHolders.map(sanitizeEntry) }),
    carried: carried && { ...carried, adjustments: carried.adjustments.map(sanitizeEntry) },
  };
}
