import { MAX_FILE_BYTES } from '../protocol/limits';
import { asDealt } from './either-mode';
import type { Header } from './format';
import type { GameEvent, GameRecord } from './record';
import { writeLine } from './text';

/** Bytes kept free for the events that close a game, and for the title that an export is given. */
const RESERVE_TO_END = 16 * 1024;
/** Bytes kept free for the longest game, so that dealing again or taking back never keeps one from being played out. */
const RESERVE_TO_PLAY = 256 * 1024;

/** In UTF-8. */
function bytesOf(entry: Header | GameEvent): number {
  return encodeURIComponent(writeLine(entry)).replace(/%../g, '.').length;
}

/** Sizes that are known, so that a move measures only itself. */
const measured = new WeakMap<readonly GameEvent[], number>();

function fileBytes({ header, events }: { header: Header; events: readonly GameEvent[] }): number {
  return events.reduce((bytes, event) => bytes + bytesOf(event), bytesOf(header));
}

/** Whether the game, once written, is small enough to be opened again. It can outgrow the file it came from. */
export function fitsInFile(game: { header: Header; events: readonly GameEvent[] }): boolean {
  return fileBytes(game) <= MAX_FILE_BYTES;
}

function reserveFor(before: GameRecord, event: GameEvent): number {
  if (event.type === 'end' || event.type === 'reveal') return 0;
  if (event.type === 'take-back') return RESERVE_TO_PLAY;
  const round = asDealt(before)?.game.round;
  return event.type === 'deal' && round && round.phase !== 'done' ? RESERVE_TO_PLAY : RESERVE_TO_END;
}

/** Whether the game's file can take `event`, which leads from `before` to `after`. */
export function hasSpaceFor(before: GameRecord, event: GameEvent, after: GameRecord): boolean {
  const bytes = measured.get(before.events) ?? fileBytes(before);
  const grown = bytes + bytesOf(event);
  measured.set(before.events, bytes).set(after.events, grown);
  return grown + reserveFor(before, event) <= MAX_FILE_BYTES;
}
