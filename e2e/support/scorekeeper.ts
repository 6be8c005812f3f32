import type { Client } from '../../testing/client';

// The standard game, written out without the engine.
const FIRST_WITH_TRUMP = 4;
const RANKS = '23456789TJQKA';

interface SeenRound {
  readonly dealer: number;
  readonly bids: readonly (number | null)[];
  /** Each in the order of play. */
  readonly tricks: readonly (readonly string[])[];
}

function winnerOf(trick: readonly string[], trump: string): number {
  const strengths = trick.map(([rank, suit]) => {
    const suitStrength = suit === trump ? 200 : suit === trick[0]![1] ? 100 : 0;
    return suitStrength + RANKS.indexOf(rank!);
  });
  return strengths.indexOf(Math.max(...strengths));
}

/** Notes the bids and cards of a standard game, and scores it without the engine. */
export function keepScore(bystander: Client, peak = 10) {
  const up = Array.from({ length: peak }, (_, index) => index + 1);
  const sizes = [...up, ...[...up].reverse()];
  const trumpIn = (index: number) =>
    sizes[index]! < FIRST_WITH_TRUMP ? '-' : 'CDHS'[(index + 1 - FIRST_WITH_TRUMP) % 4]!;
  const rounds: SeenRound[] = [];
  bystander.watch(({ game }) => {
    if (!game?.round) return;
    const { index, dealer, bids, finishedTricks } = game.round;
    rounds[index] = { dealer, bids, tricks: finishedTricks.map(({ cards }) => cards) };
  });

  return function count() {
    if (rounds.map(({ tricks }) => tricks.length).join() !== sizes.join())
      throw new Error('Tricks were missed');
    const seats = rounds[0]!.bids.map(() => ({ total: 0, bids: [] as number[], cards: [] as string[] }));
    for (const [index, { dealer, bids, tricks }] of rounds.entries()) {
      const taken = seats.map(() => 0);
      let leader = (dealer + 1) % seats.length;
      for (const trick of tricks) {
        // Only the cards that somebody has to play: the last of several plays itself.
        if (tricks.length === 1 || trick !== tricks.at(-1))
          trick.forEach((card, place) => seats[(leader + place) % seats.length]!.cards.push(card));
        leader = (leader + winnerOf(trick, trumpIn(index))) % seats.length;
        taken[leader]!++;
      }
      for (const [number, seat] of seats.entries()) {
        seat.bids.push(bids[number]!);
        if (bids[number] === taken[number]) seat.total += 10 + taken[number]!;
      }
    }
    return seats;
  };
}
