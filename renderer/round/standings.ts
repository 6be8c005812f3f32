import { at, buildSheet, range, type Sheet } from '../../shared/engine';
import { gameOf, scoredRounds, type Mood, type Snapshot } from '../../shared/protocol';
import { contendersOf, factsOf } from '../../shared/story';
import { sheetOfSnapshot } from '../components/sheet/table-sheet';

export interface Standings {
  readonly sheet: Sheet;
  /** Who can still win. Empty until the last rounds. */
  readonly contenders: readonly number[];
}

/** A row of the ranked list, and what the latest round did to it. */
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

let latest: { readonly from: readonly unknown[]; readonly standings: Standings } | undefined;

/** Worked out again only when the sheet changes, and not for every card. */
export function standingsOf(snapshot: Snapshot): Standings {
  const { sheet } = sheetOfSnapshot(snapshot);
  const from = [sheet, snapshot.plan, gameOf(snapshot)?.seating];
  if (!latest?.from.every((part, index) => part === from[index])) {
    const facts = factsOf(snapshot);
    const contenders = (facts && contendersOf(facts)) ?? [];
    latest = { from, standings: { sheet, contenders } };
  }
  return latest.standings;
}

/** The best first. Those who are level stay as they stood, so that nobody seems to pass an equal. */
export function ranksOf(snapshot: Snapshot): Rank[] {
  const { rules, adjustments } = gameOf(snapshot) ?? { rules: snapshot.table.rules };
  const results = scoredRounds(snapshot);
  const before = buildSheet(rules.scoring, snapshot.players.length, results.slice(0, -1), adjustments);
  const after = standingsOf(snapshot).sheet;
  const oldOrder = range(snapshot.players.length).sort((a, b) => at(before.places, a) - at(before.places, b));
  return oldOrder
    .map((player, rowBefore): Rank => {
      const [place, total] = [at(after.places, player), at(after.totals, player)];
      const hit = after.rows.at(-1)?.cells[player]?.hit ?? null;
      const hasLostLead = results.length > 1 && before.places[player] === 1 && place > 1;
      const mood = hit ? 'pleased' : hasLostLead ? 'worried' : 'calm';
      return { player, place, total, gain: total - at(before.totals, player), hit, mood, rowBefore };
    })
    .sort((a, b) => a.place - b.place);
}
