import type { ByeReason, ErrorCode } from '../errors';

/** Never change this list. */
type OldError =
  | 'bad-message'
  | 'not-allowed'
  | 'host-error'
  | 'not-seated'
  | 'already-seated'
  | 'table-full'
  | 'no-such-player'
  | 'no-such-claim'
  | 'no-bots-on-pad'
  | 'needs-device'
  | 'name-empty'
  | 'name-too-long'
  | 'name-taken'
  | 'note-too-long'
  | 'list-full'
  | 'already-started'
  | 'not-started'
  | 'not-finished'
  | 'game-over'
  | 'paused'
  | 'cannot-save'
  | 'hints-off'
  | 'no-such-game'
  | 'no-such-address'
  | 'bad-sheet'
  | 'stale-prompt'
  | 'wrong-phase'
  | 'not-your-turn'
  | 'bid-out-of-range'
  | 'bid-adds-up'
  | 'card-not-in-hand'
  | 'must-follow-suit'
  | 'bad-deal'
  | 'stale-revision'
  | 'no-such-round'
  | 'tricks-out-of-range'
  | 'blank-bid'
  | 'blank-tricks'
  | 'tricks-do-not-add-up'
  | 'trump-not-chosen'
  | 'not-between-rounds'
  | 'nothing-to-undo'
  | 'peak-out-of-range'
  | 'scoring-out-of-range'
  | 'markers-need-fixed-trump'
  | 'markers-need-four-or-fewer'
  | 'in-turn-hooks-dealer'
  | 'too-few-players'
  | 'too-many-players';

/** The nearest that protocol 1 has to each later code. A code that is missing here fails the type check. */
const NEAREST_ERRORS: Readonly<Record<Exclude<ErrorCode, OldError>, OldError>> = {
  'newer-version': 'bad-message',
  'game-too-long': 'list-full',
  'shuts-out': 'not-allowed',
  'take-backs-off': 'not-allowed',
  'too-late': 'stale-prompt',
  'no-deals-left': 'game-over',
  'ask-the-host': 'not-allowed',
  'marks-not-allowed': 'blank-tricks',
  'marks-do-not-add-up': 'tricks-do-not-add-up',
  'warnings-off': 'not-allowed',
  'no-such-adjustment': 'stale-revision',
  'hands-out-of-range': 'peak-out-of-range',
  'decks-out-of-range': 'bad-message',
  'decks-need-pad': 'not-allowed',
  'trump-order-out-of-range': 'bad-message',
  'no-trump-out-of-range': 'bad-message',
  'markers-need-four-suits': 'markers-need-fixed-trump',
  'runs-out-of-range': 'scoring-out-of-range',
};

export function oldErrorFor(code: ErrorCode): ErrorCode {
  return (NEAREST_ERRORS as Partial<Record<ErrorCode, OldError>>)[code] ?? code;
}

type OldByeReason =
  | 'replaced'
  | 'removed'
  | 'table-closed'
  | 'wrong-protocol'
  | 'code-needed'
  | 'wrong-code'
  | 'too-many-guesses'
  | 'too-many-connections'
  | 'too-many-messages'
  | 'too-slow'
  | 'no-hello';

const NEAREST_BYE_REASONS: Readonly<Record<Exclude<ByeReason, OldByeReason>, OldByeReason>> = {};

export function oldByeReasonFor(reason: ByeReason): ByeReason {
  return (NEAREST_BYE_REASONS as Partial<Record<ByeReason, OldByeReason>>)[reason] ?? reason;
}
