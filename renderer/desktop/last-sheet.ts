import { shallowRef } from 'vue';
import * as z from 'zod/mini';
import { parseJson, type Snapshot } from '../../shared/protocol';
import { requestSchema } from '../../shared/protocol/requests';
import { deviceShelf } from '../connection/storage';
import { sheetToCarry, type SheetToCarry } from './sheet-to-carry';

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
  const { data: saved } = savedSchema.safeParse(parseJson(deviceShelf.read(KEY) ?? ''));
  return saved?.request.type === 'carry-over' ? { ...saved, request: saved.request } : null;
}

export const lastSheet = shallowRef(readSaved());

export function forgetSheet(): void {
  lastSheet.value = null;
  deviceShelf.write(KEY, undefined);
}

/** For each snapshot from someone else's table. */
export function rememberSheet(snapshot: Snapshot): void {
  const { table, players, you } = snapshot;
  const sheet = sheetToCarry(snapshot);
  if (!sheet) return lastSheet.value?.gameId === table.gameId ? forgetSheet() : undefined;
  const me = players[you.player ?? -1]?.name ?? null;
  const now = { ...sheet, tableId: table.id, gameId: table.gameId, me };
  const text = JSON.stringify(now);
  if (text === deviceShelf.read(KEY)) return;
  lastSheet.value = now;
  deviceShelf.write(KEY, text);
}
