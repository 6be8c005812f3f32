import type { TableEvent } from './events';

export type Cue =
  'deal' | 'card' | 'sweep' | 'bid' | 'knock' | 'reveal' | 'hook' | 'hit' | 'miss' | 'podium' | 'turn';

const PLAIN_CUES: Readonly<Partial<Record<TableEvent['type'], Cue>>> = {
  deal: 'deal',
  card: 'card',
  sweep: 'sweep',
  'take-back': 'sweep',
  sealed: 'bid',
  bid: 'bid',
  changed: 'bid',
  reveal: 'reveal',
  'must-change': 'hook',
  finished: 'podium',
  turn: 'turn',
};

function cueOf(event: TableEvent, you: number | null): Cue | undefined {
  if (event.type !== 'round') return PLAIN_CUES[event.type];
  const hits = event.result.bids.map((bid, player) => bid !== null && bid === event.result.tricks[player]);
  return (you === null ? hits.includes(true) : hits[you]) ? 'hit' : 'miss';
}

/** Each cue once, however many events a phone has to catch up on. */
export function cuesOf(events: readonly TableEvent[], you: number | null): Cue[] {
  return [...new Set(events.flatMap((event) => cueOf(event, you) ?? []))];
}

/** Until someone chooses, the table display makes every sound, and a hand only says that it is your turn. */
export function isAudible(cue: Cue, preference: boolean | null, isDisplay: boolean): boolean {
  return preference ?? (isDisplay || cue === 'turn');
}
