import type { Hold } from '../../shared/protocol';
import type { GameEvent, GameRecord } from '../../shared/record';

export function isCounting(record: GameRecord): boolean {
  return record.mode === 'cards'
    ? record.game.round?.phase === 'counting'
    : record.pad.round?.counting === true;
}

/** What the table stops to show after an event. `record` includes the event. */
export function holdsAfter(before: readonly Hold[], record: GameRecord, event: GameEvent): readonly Hold[] {
  if (event.type === 'rename') return before;
  if (isCounting(record)) return before[0] === 'count' ? before : ['count'];
  if (event.type === 'reveal') return ['reveal'];
  const round = record.mode === 'cards' ? record.game.round : null;
  if (event.type !== 'play' || !round || round.trick.length > 0) return [];
  return round.phase === 'done' ? ['trick', 'round'] : ['trick'];
}
