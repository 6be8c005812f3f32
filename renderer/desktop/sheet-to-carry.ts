import type { RequestOf, Snapshot } from '../../shared/protocol';

export interface SheetToCarry {
  /** Continues the game at another table. */
  readonly request: RequestOf<'carry-over'>;
  readonly rounds: number;
}

/** Null before the first round is scored, and once the last one is. */
export function sheetToCarry({ table, game, pad, plan, players }: Snapshot): SheetToCarry | null {
  const view = game ?? pad;
  if (!view || view.finished || view.results.length === 0) return null;
  const { rules, results, adjustments, seating, startedWith } = view;
  const dealer = (game ?? pad?.round)?.dealer;
  if (dealer === undefined) return null;
  const request = {
    type: 'carry-over',
    mode: game ? 'cards' : 'pad',
    rules,
    rulesName: table.rulesName,
    players: players.map(({ name, face, kind, level }) => ({
      name,
      face,
      bot: kind === 'bot' ? level : null,
    })),
    dealer,
    sheet: { results, adjustments, seating, startedWith },
  } as const;
  return { request, rounds: plan.length };
}
