import { printable } from '../protocol/text';
import type { Header } from './format';

/** No script piles more marks than this on one letter. More would be drawn over the lines above and below. */
const PILED_MARKS = /(\p{M}{15})\p{M}+/gu;

function harmless(text: string): string {
  return printable(text).replace(PILED_MARKS, '$1');
}

/** A file may come from anywhere, so its texts have not passed the checks on what is typed. */
export function withHarmlessTexts<Entry extends object>(entry: Entry): Entry {
  const { name, note } = entry as { name?: unknown; note?: unknown };
  if (typeof name === 'string') return { ...entry, name: harmless(name).trim() ? harmless(name) : '?' };
  return typeof note === 'string' ? { ...entry, note: harmless(note) } : entry;
}

export function harmlessHeader(header: Header): Header {
  const { title, rulesName, players, carried } = header;
  return {
    ...header,
    title: harmless(title),
    ...(rulesName !== undefined && { rulesName: harmless(rulesName).trim() || undefined }),
    players: players.map(withHarmlessTexts),
    carried: carried && { ...carried, adjustments: carried.adjustments.map(withHarmlessTexts) },
  };
}
