import { apply, at, isSeatChange, type Action, type Game } from '../engine';
import type { OpenRound } from '../protocol/review';
import { holderOf, startRecord, stepRecord, withoutTime, type CardsRecord, type GameRecord } from '../record';
import { accepted, playedMoves } from '../record/settled';

/** A finished round: the game before its deal, and its moves from the deal to the last card. */
export interface PlayedRound {
  readonly before: Game;
  readonly actions: readonly Action[];
}

export function advance(game: Game, action: Action): Game {
  return accepted(apply(game, action));
}

export function playedRounds(record: CardsRecord): PlayedRound[] {
  const rounds: { before: Game; actions: Action[] }[] = [];
  let replayed = startRecord(record.header) as CardsRecord;
  for (const move of playedMoves(record).map(withoutTime)) {
    const { game, holders } = replayed;
    replayed = accepted(stepRecord(replayed, move)) as CardsRecord;
    if (move.type === 'rename' || isSeatChange(move)) continue;
    if (move.type === 'deal') rounds.push({ before: { ...game, round: null }, actions: [] });
    // Whoever takes a seat in mid-round only stands in until the next deal.
    const isStandIn =
      'seat' in move && holders.now[move.seat] !== holders.byRound[game.results.length]?.[move.seat];
    at(rounds, rounds.length - 1).actions.push({ ...move, ...(isStandIn && { standIn: true }) });
  }
  return rounds;
}

function openRound({ holders }: CardsRecord, { before, actions }: PlayedRound): OpenRound {
  const dealt = advance(before, at(actions, 0)).round;
  const done = actions.reduce(advance, before).round;
  if (!dealt || !done) throw new Error('A played round has no deal');
  const { index, cards, trump, turned, dealer, seating, changed, finishedTricks: tricks } = done;
  const bids = done.bids.map((bid) => bid ?? 0);
  const players = bids.map((_, column) => {
    const { name, face } = holderOf(holders, column, index);
    return { name, face: face ?? undefined };
  });
  return { index, cards, trump, turned, dealer, seating, players, hands: dealt.hands, bids, changed, tricks };
}

/** The finished rounds with all hands open. The score pad knows no cards, and has none. */
export function finishedRounds(record: GameRecord): OpenRound[] {
  return record.mode === 'cards' ? playedRounds(record).map((round) => openRound(record, round)) : [];
}
