import type { CardsEvent } from './record';

/** The same events, less every take-back and the cards that it took back. */
export function withoutTakenBack(events: readonly CardsEvent[]): CardsEvent[] {
  const standing: CardsEvent[] = [];
  for (const event of events) {
    if (event.type !== 'take-back') {
      standing.push(event);
      continue;
    }
    const kept: CardsEvent[] = [];
    for (let last = standing.pop(); last; last = standing.pop()) {
      if (last.type !== 'play') kept.unshift(last);
      else if (last.card === event.card) break;
    }
    standing.push(...kept);
  }
  return standing;
}

/** The events from the latest deal on. */
export function sinceLastDeal(events: readonly CardsEvent[]): readonly CardsEvent[] {
  let start = events.length - 1;
  while (start > 0 && events[start]?.type !== 'deal') start--;
  return events.slice(start);
}
