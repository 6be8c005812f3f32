import { shallowRef, type Ref } from 'vue';
import { dealKey, gameOf, roundOf, type RequestOf, type Snapshot } from '../../shared/protocol';
import type { RequestResult } from './outbox';

export interface BidSender {
  /** The latest bid that was tapped, until the host has taken or refused it. */
  readonly waiting: Readonly<Ref<number | null>>;
  readonly place: (bid: number) => Promise<void>;
}

export interface BidSenderPorts {
  snapshot(): Snapshot | null;
  request(request: RequestOf<'bid'>): Promise<RequestResult>;
  /** The table went on without this bid. `standing` is the one that counts, if any. */
  tooLate(bid: number, standing: number | null): void;
}

/** The player's bid, as it is `now`, in the round that was open `then`. */
function standingBid(then: Snapshot, now: Snapshot): number | null {
  const { player } = then.you;
  if (player === null || now.table.gameId !== then.table.gameId) return null;
  const round = roundOf(now);
  if (round && dealKey(now) === dealKey(then)) return round.bids[player] ?? round.sealedBid;
  return gameOf(now)?.results[roundOf(then)?.index ?? -1]?.bids[player] ?? null;
}

/** Makes sure that the bid that was tapped last either counts, or is reported as too late. */
export function createBidSender(table: BidSenderPorts): BidSender {
  const waiting = shallowRef<number | null>(null);
  let taps = 0;

  async function deliver(bid: number, asked: Snapshot, prompt: string, tap: number): Promise<void> {
    const { error } = await table.request({ type: 'bid', prompt, bid });
    const now = table.snapshot();
    if (error !== 'stale-prompt' || tap !== taps || !now) return;
    const standing = standingBid(asked, now);
    if (standing === bid) return;
    // An earlier tap used up the prompt, and its answer brought the one for a change of mind.
    const isSameQuestion = dealKey(now) === dealKey(asked) && now.prompt?.choice.kind === 'bid';
    if (isSameQuestion && now.prompt && now.prompt.id !== prompt)
      return deliver(bid, asked, now.prompt.id, tap);
    table.tooLate(bid, standing);
  }

  async function place(bid: number): Promise<void> {
    const asked = table.snapshot();
    if (!asked?.prompt || bid === waiting.value) return;
    const tap = ++taps;
    waiting.value = bid;
    await deliver(bid, asked, asked.prompt.id, tap);
    if (tap === taps) waiting.value = null;
  }

  return { waiting, place };
}
