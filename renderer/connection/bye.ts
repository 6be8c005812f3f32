import { CLOSE_CODES, type ByeReason, type SeatMove } from '../../shared/protocol';

/** Why the last connection ended, when more is known than that it was lost. */
export interface Bye {
  /** `bad-reply` is this side's own: the host sent something that a sound host would not. */
  readonly reason: ByeReason | 'bad-reply';
  readonly protocols?: readonly number[];
  readonly retryAfterMs?: number;
  readonly seatMove?: SeatMove;
}

const LONGEST_WAIT_MS = 10 * 60_000;

/** Null where only the user can decide what happens next. */
const RETRY_MS: Readonly<Record<Bye['reason'], number | null>> = {
  replaced: null,
  removed: null,
  'wrong-protocol': null,
  'code-needed': null,
  'wrong-code': null,
  // The host may open the table again, and phones then come back by themselves.
  'table-closed': 500,
  'too-many-guesses': 5000,
  'too-many-connections': 3000,
  'too-many-messages': 2000,
  'too-slow': 200,
  'no-hello': 200,
  'bad-reply': 3000,
};

export function retryDelay({ reason, retryAfterMs = 0 }: Bye): number | null {
  const usual = RETRY_MS[reason];
  if (usual === null) return null;
  return retryAfterMs > 0 ? Math.min(Math.max(retryAfterMs, 200), LONGEST_WAIT_MS) : usual;
}

export function isAboutCode(bye: Bye | null): boolean {
  return bye?.reason === 'code-needed' || bye?.reason === 'wrong-code' || bye?.reason === 'too-many-guesses';
}

export function byeForCloseCode(code: number | undefined): Bye | null {
  const reason = (Object.keys(CLOSE_CODES) as ByeReason[]).find((each) => CLOSE_CODES[each] === code);
  return reason ? { reason } : null;
}
