import * as z from 'zod/mini';
import type { PadView, ScorerAction } from '../../../shared/engine';
import { parseJson } from '../../../shared/protocol';
import { scorerActionSchema } from '../../../shared/protocol/values';
import type { SafeStorage } from '../../connection/storage';
import { hasMissed } from './cells';

/** A tap that the host has yet to answer. */
export interface Entry {
  readonly action: ScorerAction;
  /** What the action was to change, as the scorer saw it: see `targetOf`. */
  readonly seen: string;
  /** Set when it is sent. The host knows a second copy by it. */
  revision?: number;
}

const entriesSchema = z.array(
  z.object({ action: scorerActionSchema, seen: z.string(), revision: z.optional(z.int()) }),
);

function partOf(pad: PadView, action: ScorerAction): unknown {
  if (action.type === 'undo') return pad.lastStep;
  if (action.type === 'adjust' || action.type === 'warn') return pad.adjustments.length;
  if ('index' in action) return [pad.adjustments.length, pad.adjustments[action.index]];
  if (!('round' in action)) return pad.seating;
  if (action.type === 'skip-round' || action.type === 'add-round') return pad.plan.length;
  if (action.type === 'cards') return pad.plan[action.round]?.cards;
  if (action.round > pad.results.length) return pad.plan[action.round];
  const round = pad.results[action.round] ?? pad.round;
  if (action.type === 'bids') return round?.bids;
  if (action.type === 'bid') return round?.bids[action.player];
  if (action.type === 'miss') return round && hasMissed(round, action.player);
  if (action.type === 'tricks') return round?.tricks[action.player];
  return action.type === 'trump' || action.type === 'dealer' ? round?.[action.type] : pad.results.length;
}

/** The part of the pad that an action changes. If that differs when its turn comes, someone else was first. */
export function targetOf(pad: PadView, action: ScorerAction): string {
  return JSON.stringify(partOf(pad, action) ?? null);
}

const keyOf = (gameId: string): string => `pad-entries.${gameId}`;

export function readEntries(storage: SafeStorage, gameId: string): Entry[] {
  return entriesSchema.safeParse(parseJson(storage.read(keyOf(gameId)) ?? '[]')).data ?? [];
}

export function keepEntries(storage: SafeStorage, gameId: string, entries: readonly Entry[]): void {
  storage.write(keyOf(gameId), entries.length > 0 ? JSON.stringify(entries) : undefined);
}
