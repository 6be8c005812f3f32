import { expect, test, vi } from 'vitest';
import { dealtGame, padGame, playOn, withEvents } from '../../shared/record/test-kit';
import { range } from '../../shared/engine';
import { reviewProgressSchema } from '../../shared/protocol/review';
import type { GameRecord } from '../../shared/record';
import { createReviews, MAX_KEPT_VERDICTS, type Reviews } from './reviews';
import { faultFinder } from './test-kit';

const game = dealtGame({ rounds: 4 });

function finish(reviews: Reviews, record: GameRecord, seat: number | null = null) {
  return vi.waitUntil(() => reviews.progress(record, seat).players, { interval: 1, timeout: 30_000 });
}

test('it answers at once, and counts up to a review that the protocol accepts', async () => {
  const reviews = createReviews({
    advise: (view) => new Promise(setImmediate).then(() => faultFinder(view)),
  });
  const counts: number[] = [];
  let progress = reviews.progress(game, null);
  expect(progress).toEqual({ done: 0, total: 12, failed: false, players: null });
  while (!progress.players) {
    await new Promise(setImmediate);
    progress = reviews.progress(game, null);
    counts.push(progress.done);
  }
  expect([...new Set(counts)].filter(Boolean)).toEqual(range(12).map((index) => index + 1));
  expect(reviewProgressSchema.parse(progress)).toEqual(progress);
});

test('a seated player gets only their own, and the expert sees only that seat’s views', async () => {
  const advise = vi.fn(faultFinder);
  expect((await finish(createReviews({ advise }), game, 1)).map(({ seat }) => seat)).toEqual([1]);
  expect(new Set(advise.mock.calls.map(([view]) => view.seat))).toEqual(new Set([1]));
});

test('each player is judged on the rounds that they played, and a latecomer with none is left out', async () => {
  const joined = withEvents(
    dealtGame({ rounds: 1 }),
    { type: 'arrive', name: 'Liv', seat: 1, points: 5 },
    { type: 'reseat', seating: [0, 3, 2] },
  );
  const played = playOn(joined, 1, (record) => record.game.results.length === 3);
  const record = withEvents(played, { type: 'arrive', name: 'Siv', seat: 0, points: 0 });
  const players = await finish(createReviews({ advise: faultFinder }), record);
  expect(players.map((each) => each.hits + each.missesWithMistake + each.missesWithoutMistake)).toEqual([
    3, 1, 3, 2,
  ]);
});

test('a round is judged once, however many ask and however the game grows', async () => {
  const advise = vi.fn(faultFinder);
  const reviews = createReviews({ advise });
  await Promise.all([finish(reviews, game, 0), finish(reviews, game)]);
  await finish(reviews, dealtGame({ rounds: 5 }));
  const views = advise.mock.calls.map(([view]) => JSON.stringify(view));
  expect(new Set(views).size).toBe(views.length);
});

test('another game with the same id gets a review of its own', async () => {
  const reviews = createReviews({ advise: faultFinder });
  await finish(reviews, game);
  expect(reviews.progress(dealtGame({ rounds: 4, seed: 2 }), null).done).toBe(0);
});

test('a failure is told once, and the next request tries again', async () => {
  const reviews = createReviews({
    advise: vi.fn(faultFinder).mockRejectedValueOnce(new Error('The thread died')),
  });
  await vi.waitUntil(() => reviews.progress(game, null).failed, { interval: 1, timeout: 30_000 });
  expect(await finish(reviews, game)).toHaveLength(3);
});

test('old verdicts make room for new ones', async () => {
  const reviews = createReviews({ advise: faultFinder });
  await finish(reviews, game);
  for (const seed of range(MAX_KEPT_VERDICTS / 24))
    await finish(reviews, dealtGame({ names: 8, rounds: 3, seed }));
  expect(reviews.progress(game, null).done).toBe(0);
});

test('a score pad has nothing to review', () => {
  expect(createReviews({ advise: faultFinder }).progress(padGame(['1 0 0 / 1 0 0']), null).total).toBe(0);
});
