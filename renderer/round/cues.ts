import type { Snapshot } from '../../shared/protocol';
import type { TableEvent } from './events';

export type Cue =
  | 'deal'
  | 'card'
  | 'sweep'
  | 'bid'
  | 'knock'
  | 'reveal'
  | 'hook'
  | 'bust'
  | 'hit'
  | 'miss'
  | 'podium'
  | 'turn';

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
  bust: 'bust',
  finished: 'podium',
  turn: 'turn',
};

function cueOf(event: TableEvent, you: number | null): Cue | undefined {
  if (event.type !== 'round') return PLAIN_CUES[event.type];
  const { bids, tricks } = event.result;
  const hits = bids.map((bid, player) => bid !== null && bid === tricks[player]);
  const tookPart = you !== null && bids[you] !== null;
  return (tookPart ? hits[you] : hits.includes(true)) ? 'hit' : 'miss';
}

/** Each cue once, however many events a phone has to catch up on. */
export function cuesOf(events: readonly TableEvent[], you: number | null): Cue[] {
  return [...new Set(events.flatMap((event) => cueOf(event, you) ?? []))];
}

/** Among bots and with no display, so that no other device makes the table's sounds. */
export function playsAlone({ players, you, table }: Snapshot): boolean {
  const isOnlyPerson = players.every(({ kind }, player) => (kind === 'bot') !== (player === you.player));
  return you.player !== null && isOnlyPerson && !table.hasDisplay;
}

/** Until someone chooses, one device makes every sound for the room, and a hand only says that it is your turn. */
export function isAudible(cue: Cue, preference: boolean | null, isForRoom: boolean): boolean {
  return preference ?? (isForRoom || cue === 'turn');
}
