import { at, range } from '../../../shared/engine';
import type { Mood } from '../../../shared/protocol';
import { sheetAfter, type Facts } from '../../../shared/story';

/** A row of the standings, and what the latest round did to it. */
export interface Rank {
  readonly player: number;
  readonly place: number;
  readonly total: number;
  readonly gain: number;
  /** Null for one who sat the round out. */
  readonly hit: boolean | null;
  readonly mood: Mood;
  readonly rowBefore: number;
}

/** The best first. Those who are level stay as they stood, so that nobody seems to pass an equal. */
export function ranksOf(facts: Facts): Rank[] {
  const rounds = facts.results.length;
  const [before, after] = [sheetAfter(facts, Math.max(0, rounds - 1)), sheetAfter(facts, rounds)];
  const oldOrder = range(facts.players).sort((a, b) => at(before.places, a) - at(before.places, b));
  return oldOrder
    .map((player, rowBefore): Rank => {
      const [place, total] = [at(after.places, player), at(after.totals, player)];
      const hit = after.rows.at(-1)?.cells[player]?.hit ?? null;
      const hasLostLead = rounds > 1 && before.places[player] === 1 && place > 1;
      const mood = hit ? 'pleased' : hasLostLead ? 'worried' : 'calm';
      return { player, place, total, gain: total - at(before.totals, player), hit, mood, rowBefore };
    })
    .sort((a, b) => a.place - b.place);
}
