import { range } from '../../shared/engine';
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
  const { rules, results } = view;
  const common = {
    type: 'carry-over',
    rules,
    rulesName: table.rulesName,
    players: players.map(({ name, face, kind, level }) => ({
      name,
      face,
      bot: kind === 'bot' ? level : null,
    })),
  } as const;
  if (game) {
    const sheet = { results, adjustments: [], seating: range(game.players), startedWith: game.players };
    const request = { ...common, mode: 'cards', dealer: game.dealer, sheet } as const;
    return { request, rounds: plan.length };
  }
  if (!pad?.round) return null;
  const { adjustments, seating, startedWith, round } = pad;
  const sheet = { results, adjustments, seating, startedWith };
  return { request: { ...common, mode: 'pad', dealer: round.dealer, sheet }, rounds: plan.length };
}
