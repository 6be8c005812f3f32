import { expect, test } from 'vitest';
import type { RequestOf, Snapshot } from '../../shared/protocol';
import { snapshotsSeen } from '../../testing/stage';
import { createBidSender } from './bid-sender';
import { createOutbox } from './outbox';

const staged = snapshotsSeen({ names: ['Kari', 'Ola', 'Per'], bids: [0, 0, 0], rounds: 2 });
const [dealt, sealed] = staged.slice(1) as [Snapshot, Snapshot];
const revealed = staged.find(({ hold }) => hold === 'reveal')!;
const nextRound = staged.find(({ game }) => game?.round?.index === 1)!;

/** A phone that has just been cut off. Kari, who holds it, bids 0 in the staged game. */
function cutOffAt(first: Snapshot) {
  const outbox = createOutbox();
  const sent: (RequestOf<'bid'> & { id: number })[] = [];
  const late: unknown[] = [];
  let snapshot = first;
  const line = createBidSender({
    snapshot: () => snapshot,
    request: (request) => outbox.request(request),
    tooLate: (...bids) => late.push(bids),
  });
  return {
    ...line,
    sent,
    late,
    comeBackTo(next: Snapshot) {
      snapshot = next;
      outbox.connected((text) => sent.push(JSON.parse(text) as (typeof sent)[number]));
    },
    async reply(error: 'stale-prompt' | null) {
      outbox.receive({ type: 'reply', id: sent.at(-1)!.id, error });
      await new Promise((resolve) => setTimeout(resolve));
    },
  };
}

test('of the bids tapped during a break, only the last is sent', async () => {
  const phone = cutOffAt(dealt);
  void phone.place(0);
  void phone.place(1);
  phone.comeBackTo(dealt);
  expect(phone.sent.map(({ bid }) => bid)).toEqual([1]);
  expect(phone.waiting.value).toBe(1);
  await phone.reply(null);
  expect([phone.waiting.value, phone.late]).toEqual([null, []]);
});

test('a change of mind answers the next prompt when the first bid got through', async () => {
  const phone = cutOffAt(dealt);
  void phone.place(0);
  void phone.place(1);
  phone.comeBackTo(sealed);
  await phone.reply('stale-prompt');
  expect(phone.sent.at(-1)).toMatchObject({ bid: 1, prompt: sealed.prompt!.id });
  expect(phone.late).toEqual([]);
});

test.each([
  ['the reveal', revealed],
  ['the next deal', nextRound],
])('a change that arrives after %s is reported, with the bid that stands', async (_, later) => {
  const phone = cutOffAt(sealed);
  void phone.place(1);
  phone.comeBackTo(later);
  await phone.reply('stale-prompt');
  expect(phone.late).toEqual([[1, 0]]);
  expect([phone.sent.length, phone.waiting.value]).toEqual([1, null]);
});

test('a bid whose reply alone was lost is not reported', async () => {
  const phone = cutOffAt(dealt);
  void phone.place(0);
  phone.comeBackTo(revealed);
  await phone.reply('stale-prompt');
  expect([phone.waiting.value, phone.late]).toEqual([null, []]);
});
