import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { caseCount } from '../../testing/case-count';
import { finishedRounds } from '../../shared/review/rounds';
import { dealtGame, padGame, playOn, withEvents } from '../../shared/record/test-kit';
import { planToDeal, shuffleAndDeal } from '../../shared/engine';
import { anySetup, seededBelow, SEED } from '../../shared/engine/test-kit';
import { isRecordFinished, type CardsRecord, type GameRecord } from '../../shared/record';
import { bookWith } from './test-kit';

/** All that the book, and the table's `rounds` and `review`, say about a game. */
async function everythingAbout(record: GameRecord) {
  const book = bookWith([record]);
  const game = record.header.id;
  const review = await vi.waitUntil(
    async () => (await book.ask({ type: 'review', game, seat: null })).players,
    {
      interval: 1,
      timeout: 30_000,
    },
  );
  return {
    review,
    rounds: finishedRounds(record),
    list: await book.ask({ type: 'list' }),
    statistics: await book.ask({ type: 'statistics' }),
    opened: await book.ask({ type: 'game', game }),
    exported: await book.exportText(game),
  };
}

/** Deals the next round, again if it was dealt, and stops before its last card. */
function withUnfinishedRound(record: CardsRecord, seed: number): CardsRecord {
  const { rules, players } = record.game;
  const plan = planToDeal(record.game);
  const dealt = withEvents(record, {
    type: 'deal',
    ...shuffleAndDeal(rules, players, plan, seededBelow(seed)),
  });
  const stopAt = dealt.events.length + seededBelow(seed)(players * (plan.cards + 3));
  return playOn(
    dealt,
    seed,
    ({ events, game }) => events.length >= stopAt || game.round!.hands.flat().length === 1,
  );
}

const anyBreak = fc
  .tuple(anySetup, fc.nat(3))
  .map(([{ rules, players, seed }, rounds]) => ({
    seed,
    record: dealtGame({ rules, names: players, seed, rounds }),
  }))
  .filter(({ record }) => !isRecordFinished(record));

test('nothing that is dealt, bid or played in an unfinished round changes a byte of any answer', async () => {
  await fc.assert(
    fc.asyncProperty(anyBreak, fc.boolean(), async ({ record, seed }, isEnded) => {
      const ending = isEnded ? [{ type: 'end' } as const] : [];
      const inRound = withUnfinishedRound(record, seed);
      expect(await everythingAbout(withEvents(inRound, ...ending))).toEqual(
        await everythingAbout(withEvents(record, ...ending)),
      );
    }),
    { seed: SEED, numRuns: caseCount(12, 40) },
  );
});

test('a deal that was given up stays secret after the round is dealt again and finished', async () => {
  await fc.assert(
    fc.asyncProperty(anyBreak, async ({ record, seed }) => {
      const finished = playOn(
        record,
        seed + 1,
        ({ game }) => game.results.length > record.game.results.length,
      );
      const redealt = withEvents(
        withUnfinishedRound(record, seed),
        ...finished.events.slice(record.events.length),
      );
      expect(await everythingAbout(redealt)).toEqual(await everythingAbout(finished));
    }),
    { seed: SEED, numRuns: caseCount(6, 20) },
  );
});

test('a finished round does show, with every card', async () => {
  const record = dealtGame({ rounds: 3 });
  const { exported, rounds, opened, review } = await everythingAbout(record);
  const deals = record.events.filter((event) => event.type === 'deal');
  expect(rounds.map(({ hands }) => new Set(hands.flat()))).toEqual(
    deals.map(({ hands }) => new Set(hands.flat())),
  );
  expect(opened.rounds).toEqual(rounds);
  for (const deal of deals) expect(exported).toContain(JSON.stringify(deal.hands));
  expect(review.flatMap(({ mistakes }) => mistakes)).not.toEqual([]);
});

test('a bid that was sealed on the pad stays secret, also after an undo', async () => {
  const pad = padGame(['1 0 0 / 1 0 0'], { rules: { peak: 3 } });
  const sealed = withEvents(pad, { type: 'seal', player: 1, bid: 2 });
  expect(await everythingAbout(sealed)).toEqual(await everythingAbout(pad));
  const takenBack = withEvents(sealed, { type: 'undo' }, { type: 'score', round: 0 });
  expect(await everythingAbout(takenBack)).toEqual(await everythingAbout(pad));
});
