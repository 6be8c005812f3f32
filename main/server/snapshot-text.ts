import type { GameView } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';

const texts = new WeakMap<object, string>();

/** Nothing in a snapshot is ever changed, so the same object has the same text. */
function once(part: object): string {
  const text = texts.get(part) ?? JSON.stringify(part);
  texts.set(part, text);
  return text;
}

function gameText({ rules, results, ...own }: GameView): string {
  return `{"rules":${once(rules)},"results":${once(results)},${JSON.stringify(own).slice(1)}`;
}

/** As JSON. Most of a snapshot is the same for every viewer, and is written once for them all. */
export function snapshotText({ table, players, plan, game, ...own }: Snapshot): string {
  const shared = `"table":${once(table)},"players":${once(players)},"plan":${once(plan)}`;
  return `${JSON.stringify(own).slice(0, -1)},${shared},"game":${game && gameText(game)}}`;
}
