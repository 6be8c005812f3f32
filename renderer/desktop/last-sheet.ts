import { shallowRef } from 'vue';
import * as z from 'zod/mini';
import { changedPlan } from '../../shared/engine';
import { gameOf, parseJson, type RequestOf, type Snapshot } from '../../shared/protocol';
import { requestSchema } from '../../shared/protocol/requests';
import { deviceStorage } from '../connection/storage';

export interface SheetToCarry {
  /** Continues the game at another table. */
  readonly request: RequestOf<'carry-over'>;
  readonly rounds: number;
}

/** Null before the first round is scored, and once the last one is. */
export function sheetToCarry(snapshot: Snapshot): SheetToCarry | null {
  const { table, plan, players } = snapshot;
  const view = gameOf(snapshot);
  if (!view || view.finished || view.results.length === 0) return null;
  const { rules, results, adjustments, seating, startedWith } = view;
  const dealer = (snapshot.game ?? view.round)?.dealer;
  if (dealer === undefined) return null;
  const ownPlan = snapshot.pad && changedPlan(snapshot.pad);
  const request = {
    type: 'carry-over',
    mode: table.mode,
    rules,
    rulesName: table.rulesName,
    players: players.map(({ name, face, kind, level, left }) => ({
      name,
      face,
      bot: kind === 'bot' ? level : null,
      ...(left && { left }),
    })),
    dealer,
    sheet: { results, adjustments, seating, startedWith, ...(ownPlan && { plan: ownPlan }) },
    otherHolders: snapshot.result?.otherHolders,
  } as const;
  return { request, rounds: plan.length };
}

/** The score sheet of the last game that this laptop joined, in case its host never comes back. */
export interface LastSheet extends SheetToCarry {
  readonly tableId: string;
  readonly gameId: string | null;
  /** This laptop's player, if it had a seat. */
  readonly me: string | null;
}

const KEY = 'lastSheet';

const savedSchema = z.object({
  request: requestSchema,
  rounds: z.int(),
  tableId: z.string(),
  gameId: z.nullable(z.string()),
  me: z.nullable(z.string()),
});

function readSaved(): LastSheet | null {
  const { data: saved } = savedSchema.safeParse(parseJson(deviceStorage.read(KEY) ?? ''));
  return saved?.request.type === 'carry-over' ? { ...saved, request: saved.request } : null;
}

export const lastSheet = shallowRef(readSaved());

export function forgetSheet(): void {
  lastSheet.value = null;
  deviceStorage.write(KEY, undefined);
}

/** Call with each snapshot from someone else's table. */
export function rememberSheet(snapshot: Snapshot): void {
  const { table, players, you } = snapshot;
  const sheet = sheetToCarry(snapshot);
  if (!sheet) return lastSheet.value?.gameId === table.gameId ? forgetSheet() : undefined;
  const me = players[you.player ?? -1]?.name ?? null;
  const now = { ...sheet, tableId: table.id, gameId: table.gameId, me };
  const text = JSON.stringify(now);
  if (text === deviceStorage.read(KEY)) return;
  lastSheet.value = now;
  deviceStorage.write(KEY, text);
}
