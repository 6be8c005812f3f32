import { buildSheet, type RoundPlan, type Sheet } from '../../../shared/engine';
import { gameOf, roundOf, scoredRounds, type Snapshot } from '../../../shared/protocol';
import type { OpenRound, SheetPlayer } from './sheet-layout';

export interface TableSheet {
  readonly sheet: Sheet;
  readonly players: readonly SheetPlayer[];
  /** Every round of the game. One that is over has only those that were played. */
  readonly plan: readonly RoundPlan[];
  readonly current: OpenRound | null;
  readonly flagged: readonly number[];
  readonly rulesName?: string;
}

let latest: { readonly from: Parameters<typeof buildSheet>; readonly sheet: Sheet } | undefined;

/** The sheet changes once a round. Until then a snapshot has the same objects for it, and so gives the same sheet. */
function buildSheetOnce(...from: Parameters<typeof buildSheet>): Sheet {
  if (!latest?.from.every((part, index) => part === from[index]))
    latest = { from, sheet: buildSheet(...from) };
  return latest.sheet;
}

/** The props of a ScoreSheet for the game at the table, dealt or on the pad. */
export function sheetOfSnapshot(snapshot: Snapshot): TableSheet {
  const { pad, players, table } = snapshot;
  const game = gameOf(snapshot);
  const { rules } = game ?? table;
  const results = scoredRounds(snapshot);
  const round = roundOf(snapshot);
  const plan = game ? snapshot.plan : [];
  return {
    sheet: buildSheetOnce(rules.scoring, players.length, results, game?.adjustments),
    players,
    plan: table.stage === 'finished' ? plan.slice(0, results.length) : plan,
    current: round?.index === results.length ? round : null,
    flagged: pad?.unbalanced ?? [],
    rulesName: table.rulesName,
  };
}
