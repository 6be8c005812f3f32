import type { Card } from '../engine';
import type { Snapshot } from '../protocol';
import type { CardsRecord } from './record';

const CARD = /"([2-9TJQKA][CDHS])"/g;

interface SavedDeal {
  hands: readonly (readonly Card[])[];
  turned: Card | null;
  plays: Card[];
  bids: { seat: number; bid: number }[];
}

function dealsOf({ events }: CardsRecord): SavedDeal[] {
  const deals: SavedDeal[] = [];
  for (const event of events) {
    if (event.type === 'deal') deals.push({ ...event, plays: [], bids: [] });
    if (event.type === 'play') deals.at(-1)!.plays.push(event.card);
    if (event.type === 'bid') deals.at(-1)!.bids.push(event);
  }
  return deals;
}

/**
 * What these raw messages hold that their receiver may not see, judged from the saved games and not by the
 * engine's own view. `seat` is null for a display or a manager.
 */
export function leaksIn(
  texts: readonly string[],
  seat: number | null,
  records: readonly CardsRecord[],
): string[] {
  const deals = new Map(records.map((record) => [record.header.id, dealsOf(record)]));
  return texts.flatMap((text) => {
    const named = [...text.matchAll(CARD)].map(([, card]) => card as Card);
    const { game, table } = JSON.parse(text) as Partial<Snapshot>;
    if (!game?.round) return named;

    const { round, rules } = game;
    const deal = deals.get(table!.gameId!)?.[round.deal - 1];
    if (!deal) return [`deal ${round.deal} was shown but not saved`];
    const played = round.handSizes.reduce((count, held) => count + round.cards - held, 0);
    const onForeheads = rules.forehead && round.cards === 1;
    const inView = deal.hands
      .filter((_, holder) => seat !== null && onForeheads === (holder !== seat))
      .flat();
    const allowed = new Set([...inView, deal.turned, ...deal.plays.slice(0, played)]);
    const leaks: string[] = named.filter((card) => !allowed.has(card));

    const isSealed =
      rules.bidding === 'together' && (round.phase === 'bidding' || round.phase === 'counting');
    if (isSealed && round.bids.some((bid) => bid !== null)) leaks.push('bids before the reveal');
    const isOwn = deal.bids.some((each) => each.seat === seat && each.bid === round.sealedBid);
    if (round.sealedBid !== null && !isOwn) leaks.push('another’s sealed bid');
    return leaks;
  });
}
