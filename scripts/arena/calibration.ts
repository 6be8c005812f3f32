import { hintFor } from '../../shared/bots';
import { at, range, STANDARD_RULES, sum } from '../../shared/engine';
import { playGame, type Player } from './play-game';

/** The chance that a hint gave a bid, and how the bid went. */
export interface Forecast {
  readonly chance: number;
  readonly held: boolean;
}

export interface Band {
  /** The band holds the chances that round to this tenth. */
  readonly about: number;
  readonly bids: number;
  readonly meanChance: number;
  readonly heldRate: number;
  /** Half the width of a 95% interval for `heldRate`, taking the bids as independent. */
  readonly interval: number;
}

/** Every seat bids as the hint says, and `bot` plays the cards. A bid that the hook changed counts as the new one. */
export async function forecastGame(bot: Player, players: number, seed: number): Promise<Forecast[]> {
  const chances = new Map<number, number>();
  const follower: Player = (view) => {
    const hint = view.choice?.kind === 'card' ? null : hintFor(view);
    if (hint?.kind !== 'bid') return bot(view);
    const chance = hint.chances.find(({ bid }) => bid === hint.bid)?.chance ?? 0;
    chances.set(view.results.length * players + (view.seat ?? 0), chance);
    return hint.bid;
  };
  const { results } = await playGame(
    STANDARD_RULES,
    range(players).map(() => follower),
    seed,
  );
  return [...chances].map(([key, chance]) => {
    const { bids, tricks } = at(results, Math.floor(key / players));
    return { chance, held: bids[key % players] === tricks[key % players] };
  });
}

export function bandsOf(forecasts: readonly Forecast[]): Band[] {
  return range(11).flatMap((tenths) => {
    const inBand = forecasts.filter(({ chance }) => Math.round(chance * 10) === tenths);
    const bids = inBand.length;
    if (bids === 0) return [];
    const held = inBand.filter((forecast) => forecast.held).length;
    // Two more of each outcome keep the interval honest for a small or one-sided band.
    const padded = (held + 2) / (bids + 4);
    const interval = 1.96 * Math.sqrt((padded * (1 - padded)) / (bids + 4));
    return {
      about: tenths / 10,
      bids,
      meanChance: sum(inBand.map(({ chance }) => chance)) / bids,
      heldRate: held / bids,
      interval,
    };
  });
}
