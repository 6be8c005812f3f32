import type { ByeReason, ErrorCode, Request, Snapshot } from '../../shared/protocol';
import { requestSchema } from '../../shared/protocol/requests';
import { hasNewerRules } from '../../shared/protocol/rules';
import {
  oldByeReasonFor,
  oldErrorFor,
  oldHintFor,
  oldRoundsFor,
  oldSnapshotFor,
  inTodaysTerms,
} from '../../shared/protocol/version-1';

/** How one connection is spoken with, by the number in its hello. The table itself thinks in today's terms. */
export interface Dialect {
  request(json: unknown): Request | ErrorCode;
  /** Null where this protocol has no way to say it. */
  snapshot(snapshot: Snapshot): string | null;
  result(request: Request, result: unknown): unknown;
  error(code: ErrorCode): ErrorCode;
  byeReason(reason: ByeReason): ByeReason;
}

function parseRequest(json: unknown): Request | ErrorCode {
  return requestSchema.safeParse(json).data ?? 'bad-message';
}

export const TODAYS_DIALECT: Dialect = {
  request: (json) => (hasNewerRules(json) ? 'newer-version' : parseRequest(json)),
  snapshot: (snapshot) => JSON.stringify(snapshot),
  result: (_, result) => result,
  error: (code) => code,
  byeReason: (reason) => reason,
};

const PROTOCOL_1: Dialect = {
  request: (json) => parseRequest(inTodaysTerms(json)),
  snapshot(snapshot) {
    const told = oldSnapshotFor(snapshot);
    return told && JSON.stringify(told);
  },
  result: ({ type }, result) =>
    type === 'hint' ? oldHintFor(result) : type === 'rounds' ? oldRoundsFor(result) : result,
  error: oldErrorFor,
  byeReason: oldByeReasonFor,
};

export function dialectFor(protocol: number): Dialect {
  return protocol === 1 ? PROTOCOL_1 : TODAYS_DIALECT;
}
