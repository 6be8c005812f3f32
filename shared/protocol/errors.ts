import { REFUSALS, RULES_PROBLEMS } from '../engine';

const TABLE_ERRORS = [
  'bad-message',
  'not-allowed',
  'not-seated',
  'already-seated',
  'name-empty',
  'name-too-long',
  'name-taken',
  'note-too-long',
  'table-full',
  'already-started',
  'not-started',
  'not-finished',
  'stale-prompt',
  'stale-revision',
  'paused',
  'cannot-save',
  'hints-off',
  'take-backs-off',
  'too-late',
  'no-such-claim',
  'no-such-game',
  'no-such-address',
  'no-bots-on-pad',
  'needs-device',
  'not-away',
  'list-full',
  'game-too-long',
  'bad-sheet',
  'host-error',
  'newer-version',
] as const;

/** Why a request was refused. A refused request changes nothing. */
export const ERROR_CODES = [...TABLE_ERRORS, ...REFUSALS, ...RULES_PROBLEMS] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** Why the host ends a connection, each with its WebSocket close code. */
export const CLOSE_CODES = {
  replaced: 4000,
  removed: 4001,
  'table-closed': 4002,
  'wrong-protocol': 4003,
  'code-needed': 4004,
  'wrong-code': 4005,
  'too-many-guesses': 4006,
  'too-many-connections': 4007,
  'too-many-messages': 4008,
  'too-slow': 4009,
  'no-hello': 4010,
} as const;
export type ByeReason = keyof typeof CLOSE_CODES;
