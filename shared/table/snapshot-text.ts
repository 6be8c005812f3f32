import type { Snapshot } from '../protocol';

const texts = new WeakMap<object, string>();

/** For parts that are never changed once made. */
function sharedText(part: object): string {
  const text = texts.get(part) ?? JSON.stringify(part);
  texts.set(part, text);
  return text;
}

/** The snapshot as JSON. Most of it is the same for all viewers, and is written once for all of them. */
export function snapshotText({ table, players, game, ...own }: Snapshot): string {
  const start = `${JSON.stringify(own).slice(0, -1)},"table":${sharedText(table)},"players":${sharedText(players)}`;
  if (!game) return `${start},"game":null}`;
  const { rules, results, ...rest } = game;
  return `${start},"game":{"rules":${sharedText(rules)},"results":${sharedText(results)},${JSON.stringify(rest).slice(1)}}`;
}
