import { expect, test } from 'vitest';
import type { Snapshot } from '../../shared/protocol';
import { createStandingClaim } from './standing-claim';
import { lobbySnapshot } from './test-kit';

const request = { type: 'claim', player: 'player-0', name: 'Liv' } as const;
const unasked = lobbySnapshot();

function waitingClaim() {
  const told: unknown[] = [];
  const claim = createStandingClaim({
    askAgain: (again) => told.push(again),
    seatIsGone: () => told.push('gone'),
  });
  claim.asked(request);
  claim.saw(lobbySnapshot({ claim: { player: request.player, status: 'waiting' } }), false);
  return { claim, told };
}

test.each<[string, Snapshot, unknown[]]>([
  ['is made again, under the same name', unasked, [request]],
  ['is not made again by one who has a seat', lobbySnapshot({ player: 0 }), []],
  ['is reported when its seat is gone', { ...unasked, players: [] }, ['gone']],
])('after a break, a waiting request %s', (_, snapshot, expected) => {
  const { claim, told } = waitingClaim();
  claim.saw(snapshot, true);
  expect(told).toEqual(expected);
});

test('a request that was cancelled or refused is not made again', () => {
  const [cancelled, refused] = [waitingClaim(), waitingClaim()];
  cancelled.claim.asked({ type: 'cancel-claim' });
  refused.claim.saw(lobbySnapshot({ claim: { player: request.player, status: 'refused' } }), false);
  for (const { claim, told } of [cancelled, refused]) {
    claim.saw(unasked, true);
    expect(told).toEqual([]);
  }
});
