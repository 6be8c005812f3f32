// The edge where today's table meets what release 1.0.0 wrote and understood.
import * as z from 'zod/mini';
import {
  buildSheet,
  dealerOf,
  isSameRules,
  range,
  schedule,
  type GameView,
  type PadView,
} from '../../engine';
import type { RoundPlan, Rules } from '../../engine';
import { hasHints, type Snapshot } from '../snapshot';
import * as old from './shapes';

export { oldByeReasonFor, oldErrorFor } from './codes';

const oldRulesSchema = z.looseObject({
  rules: z.partial(z.extend(old.rules, { scoring: z.partial(old.rules.shape.scoring) })),
});
const withRulesSchema = z.object({ rules: z.object({}) });

/** Less the `rules` that version 1 would have ignored. Null if it would have refused them. */
export function withOldRules(holder: unknown): unknown {
  return withRulesSchema.safeParse(holder).success ? (oldRulesSchema.safeParse(holder).data ?? null) : holder;
}

const dealtSchema = z.looseObject({ mode: z.literal('cards'), players: z.array(z.unknown()) });

/** Version 1 dealt everyone in, whatever the seating of a carried sheet said. */
function withEveryoneSeated(holder: unknown): unknown {
  const { data: game } = dealtSchema.safeParse(holder);
  const key = game?.carried ? 'carried' : 'sheet';
  const sheet = game?.[key];
  if (!game || typeof sheet !== 'object') return holder;
  return { ...game, [key]: { ...sheet, seating: range(game.players.length) } };
}

/** An unchecked header or request from version 1, with the meaning that it had then. */
export function inTodaysTerms(holder: unknown): unknown {
  return withEveryoneSeated(withOldRules(holder));
}

function areOldRules(rules: Rules): boolean {
  const { data: told } = old.rules.safeParse(rules);
  return told !== undefined && isSameRules(told, rules);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** All that decides whether a table can be told in protocol 1. */
export interface PublicGame {
  readonly rules: Rules;
  readonly plan: readonly RoundPlan[];
  readonly game: GameView | null;
  readonly pad: PadView | null;
}

function agreesOnGame(view: GameView, plan: readonly RoundPlan[]): boolean {
  const { data: told } = old.game.safeParse(view);
  if (!told) return false;
  const { rules, players, results, totals } = told;
  return (
    isSame(schedule(rules, players), plan) &&
    isSame(buildSheet(rules.scoring, players, results).totals, totals) &&
    // It has no picture for a dealt game where somebody sits out, or has changed places.
    [view, view.round ?? view].every(({ seating }) => isSame(seating, range(players))) &&
    view.startedWith === players &&
    (view.finished || view.dealer === dealerOf(told, results.length)) &&
    results.every(({ bids }) => range(players).every((seat) => typeof bids[seat] === 'number'))
  );
}

function agreesOnPad(view: PadView): boolean {
  const { data: told } = old.pad.safeParse(view);
  if (!told) return false;
  const { rules, results, adjustments, totals } = told;
  return (
    isSame(buildSheet(rules.scoring, totals.length, results, adjustments).totals, totals) &&
    // It would take a miss with unknown tricks for a round sat out.
    results.every(({ bids, tricks }) => bids.every((bid, player) => bid === null || tricks[player] !== null))
  );
}

/** The old page works out the plan and the sheet itself, from what it is told, and must come to the host's. */
export function canTellInProtocol1({ rules, plan, game, pad }: PublicGame): boolean {
  return areOldRules(rules) && (!game || agreesOnGame(game, plan)) && (!pad || agreesOnPad(pad));
}

/** Null where protocol 1 has no way to say it. */
export function oldSnapshotFor(snapshot: Snapshot): object | null {
  const { table, manage } = snapshot;
  if (!canTellInProtocol1({ ...snapshot, rules: table.rules })) return null;
  const houseRules = manage?.houseRules.filter(({ rules }) => areOldRules(rules));
  const told = {
    table: { ...table, hints: hasHints(snapshot) },
    manage: manage && {
      ...manage,
      houseRules,
      claims: manage.claims.filter(({ player }) => player !== null),
    },
  };
  return old.snapshot.safeParse({ ...snapshot, ...told }).data ?? null;
}

/** A game that it can follow has everyone in every round. */
export function oldRoundsFor(rounds: unknown): unknown {
  return (rounds as readonly object[]).map((round) => ({ ...round, seating: undefined }));
}

export function oldHintFor(hint: unknown): unknown {
  return old.hint.safeParse(hint).data;
}
