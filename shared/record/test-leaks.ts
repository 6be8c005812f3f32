import type { Card } from '../engine';
import type { Snapshot } from '../protocol';
import type { CardsRecord } from './record';

const CARD = /"([2-9TJQKA][CDHS])"/g;

interface SavedDeal {
  hands: readonly (readonly Card[])[];
  seating: readonly number[];
  turned: Card | null;
  /** The cards that stood after each play and take-back, and those that had just gone back in view of all. */
  positions: { standing: Card[]; back: Card[] }[];
  bids: { seat: number; bid: number }[];
}

function dealsOf({ header, events }: CardsRecord): SavedDeal[] {
  const deals: SavedDeal[] = [];
  let columns = header.players.length;
  let seating = [...(header.carried?.seating ?? header.players.keys())];
  for (const event of events) {
    if (event.type === 'arrive') seating.splice(event.seat, 0, columns++);
    if (event.type === 'reseat') seating = [...event.seating];
    if (event.type === 'deal')
      deals.push({ ...event, seating: [...seating], positions: [{ standing: [], back: [] }], bids: [] });
    if (event.type === 'play' || event.type === 'take-back') {
      const { positions } = deals.at(-1)!;
      const standing = [...positions.at(-1)!.standing];
      const back = event.type === 'play' ? [] : standing.splice(standing.indexOf(event.card));
      positions.push({ standing: event.type === 'play' ? [...standing, event.card] : standing, back });
    }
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
    const { game, table, takenBack } = JSON.parse(text) as Partial<Snapshot>;
    if (!game?.round) return named;

    const { round, rules } = game;
    const deal = deals.get(table!.gameId!)?.[round.deal - 1];
    if (!deal) return [`deal ${round.deal} was shown but not saved`];
    const shown = [...round.finishedTricks.flatMap(({ cards }) => cards), ...round.trick].join();
    const played = deal.positions
      .filter(({ standing }) => standing.join() === shown)
      .flatMap(({ standing, back }) => (takenBack ? [...standing, ...back] : standing));
    const onForeheads = rules.forehead && round.cards === 1;
    const inView = deal.hands
      .filter(
        (_, place) => deal.seating.includes(seat ?? -1) && onForeheads === (deal.seating[place] !== seat),
      )
      .flat();
    const allowed = new Set([...inView, deal.turned, ...played]);
    const leaks: string[] = named.filter((card) => !allowed.has(card));

    const isSealed =
      rules.bidding === 'together' && (round.phase === 'bidding' || round.phase === 'counting');
    if (isSealed && round.bids.some((bid) => bid !== null)) leaks.push('bids before the reveal');
    const isOwn = deal.bids.some((each) => each.seat === seat && each.bid === round.sealedBid);
    if (round.sealedBid !== null && !isOwn) leaks.push('another’s sealed bid');
    return leaks;
  });
}
