import { sum } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { isolate } from '../components/base/isolate';
import type { Translate } from '../components/cards/card-names';
import type { AnyRound } from './events';

export function nameOf({ players }: Snapshot, player: number): string {
  return isolate(players[player]?.name ?? '');
}

export function bidBalance({ bids, cards }: AnyRound): 'over' | 'under' | 'even' {
  const excess = sum(bids) - cards;
  return excess === 0 ? 'even' : excess > 0 ? 'over' : 'under';
}

/** "5 bid on 4 tricks: overbid." */
export function sumSentence(round: AnyRound, t: Translate): string {
  return t(`events.sum.${bidBalance(round)}`, {
    sum: sum(round.bids),
    tricks: t('events.tricks', {}, round.cards),
  });
}

/** Says it of "you" or of a name: each such text has both forms, since the verbs differ. */
export function about(snapshot: Snapshot, player: number, t: Translate, key: string, values = {}): string {
  const form = player === snapshot.you.player ? 'you' : 'other';
  return t(`events.${key}.${form}`, { ...values, name: nameOf(snapshot, player) });
}
