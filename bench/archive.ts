import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { withFolder } from '../scripts/testing/temporary-folder';
import type { Effort, Figure } from './figure';
import { interleave, startMs, withApp } from './support/launching';
import { playedGames, storeGames } from './support/stored-games';
import { doing } from './support/progress';

export const needs = ['electron'] as const;

const [SOME, MANY] = [200, 2000];
const REPETITIONS_AN_OPENING = 3;

async function untilAllIsRead(page: Page): Promise<void> {
  for (let before: string | undefined; ; await sleep(200)) {
    const [progress] = await page.locator('.reading').allTextContents();
    if (progress === undefined) return;
    if (progress !== before) doing(`the book says: ${progress}`);
    before = progress;
  }
}

/** In a newly started app: from the press on the cabin book until its first game is in the list. */
function bookMs(dataDir: string): Promise<number> {
  return withApp('bondebridge', dataDir, (app) =>
    app.withWindow(async (page) => {
      doing('opening the book');
      const pressedAt = await page
        .getByRole('button', { name: 'Cabin book' })
        .evaluate((button: HTMLElement) => {
          const now = performance.now();
          button.click();
          return now;
        });
      const shownAt = await page.waitForFunction(
        () => document.querySelector('[data-game]') && performance.now(),
      );
      // The next opening must find the index whole.
      await untilAllIsRead(page);
      return Number(await shownAt.jsonValue()) - pressedAt;
    }),
  );
}

export function measure({ repetitions }: Effort): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const games = await playedGames();
    const dataDir = (count: number): string => join(folder, String(count));
    for (const count of [SOME, MANY]) storeGames(dataDir(count), games, count);

    const book = async (key: string, title: string, times: number): Promise<Figure> => {
      const [measured, value] = await interleave(
        times,
        () => bookMs(dataDir(MANY)),
        () => bookMs(dataDir(SOME)),
      );
      return { key, title, unit: 'ms', measured, floor: { title: `With ${SOME}`, value }, target: 10 };
    };
    const books = [
      await book('bookFirstRatio', `Opening the book on ${MANY} games that it has never seen`, 1),
      await book(
        'bookRatio',
        `Opening the book with ${MANY} games`,
        Math.ceil(repetitions / REPETITIONS_AN_OPENING),
      ),
    ];

    await startMs('bondebridge', dataDir(0));
    const [measured, value] = await interleave(
      repetitions,
      () => startMs('bondebridge', dataDir(MANY)),
      () => startMs('bondebridge', dataDir(0)),
    );
    const title = `From launch to a usable home screen with ${MANY} games`;
    return [
      ...books,
      {
        key: 'archiveStartRatio',
        title,
        unit: 'ms',
        measured,
        floor: { title: 'With none', value },
        target: 1.1,
      },
    ];
  });
}
