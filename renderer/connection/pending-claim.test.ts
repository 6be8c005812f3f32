import { expect, test } from 'vitest';
import type { Snapshot } from '../../shared/protocol';
import { StagedGame } from '../../testing/stage';
import { createPendingClaim } from './pending-claim';

const game = new StagedGame({ names: ['Kari', 'Ola'] });
const request = { type: 'claim', player: game.players[0]!.id, name: 'Liv' } as const;
await game.players[0]!.drop();
const liv = game.visit();
const unasked = liv.snapshot;
liv.send(request);
const waiting = liv.snapshot;
game.host.send({ type: 'answer-claim', claim: game.host.snapshot.manage!.claims[0]!.id, approve: false });
const turnedDown = liv.snapshot;
const seated = game.seenBy(1);
game.host.send({ type: 'remove-player', player: request.player });
const seatGone = game.visit().snapshot;

function waitingClaim() {
  const told: unknown[] = [];
  const claim = createPendingClaim({
    askAgain: (again) => told.push(again),
    seatIsGone: () => told.push('gone'),
  });
  claim.asked(request);
  claim.saw(waiting, false);
  return { claim, told };
}

test.each<[string, Snapshot, unknown[]]>([
  ['is made again, under the same name', unasked, [request]],
  ['is not made again by one who has a seat', seated, []],
  ['is reported when its seat is gone', seatGone, ['gone']],
])('after a break, a waiting request %s', (_, snapshot, expected) => {
  const { claim, told } = waitingClaim();
  claim.saw(snapshot, true);
  expect(told).toEqual(expected);
});

test('a request that was cancelled or refused is not made again', () => {
  const [cancelled, refused] = [waitingClaim(), waitingClaim()];
  cancelled.claim.asked({ type: 'cancel-claim' });
  refused.claim.saw(turnedDown, false);
  for (const { claim, told } of [cancelled, refused]) {
    claim.saw(unasked, true);
    expect(told).toEqual([]);
  }
});

test('a request to join is made again when the host has dropped it, so that its answer says why', async () => {
  const late = new StagedGame({ names: ['Kari', 'Ola'], rules: { hands: [1, 1] } });
  await late.playTo('lead');
  const phone = late.visit();
  const errors: unknown[] = [];
  const claim = createPendingClaim({
    askAgain: (again) => errors.push(phone.ask(again)),
    seatIsGone: () => errors.push('gone'),
  });
  const join = { type: 'claim', player: null, name: 'Liv' } as const;
  claim.asked(join);
  phone.send(join);
  claim.saw(phone.snapshot, false);
  await late.playTo('bidding', 2);
  claim.saw(phone.snapshot, false);
  claim.saw(phone.snapshot, false);
  expect(errors).toEqual(['no-deals-left']);
});
