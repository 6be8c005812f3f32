import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../scripts/machine/chromium';
import { lacks } from '../scripts/testing/needs';
import { sheetOfRecord } from '../shared/record';
import { recordIn } from '../shared/record/test-kit';
import { TestHost } from '../testing/host';
import { DEALT_FILE, DEALT_GAME, dropFiles, openBook } from './support/book';
import { expect, test } from './support/desktop';

/** The whole browser with its own rules for downloads, which Playwright would otherwise set aside. */
async function openChrome(profile: string, downloads: string) {
  mkdirSync(join(profile, 'Default'));
  writeFileSync(
    join(profile, 'Default/Preferences'),
    JSON.stringify({ download: { default_directory: downloads } }),
  );
  const chrome = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), locale: 'en-GB' });
  const page = chrome.pages()[0];
  await (await chrome.newCDPSession(page)).send('Browser.setDownloadBehavior', { behavior: 'default' });
  return { chrome, page };
}

test('on plain http, Chrome lets a game file through @long', async ({ lab }) => {
  test.skip(lacks('lan'));
  const host = await TestHost.start({ bind: '10.77.0.1' });
  lab.atEnd(() => host.stop());
  const downloads = lab.folder();
  const { chrome, page } = await openChrome(lab.folder(), downloads);
  lab.atEnd(() => chrome.close());
  await page.goto(host.manageUrl);
  const book = await openBook(page);
  await dropFiles(page, DEALT_FILE);

  // This one is held back, which shows that the rules are in force.
  await page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['{}']));
    Object.assign(document.createElement('a'), { href, download: 'held.bondebridge' }).click();
  });
  await book.getByRole('button', { name: 'Save as…' }).click();
  await page.getByText('More formats').click();
  await page.getByRole('button', { name: /Game file/ }).click();

  const finished = () => readdirSync(downloads).filter((name) => /bondebridge(\.txt)?$/.test(name));
  await expect.poll(finished).toEqual([expect.stringMatching(/juledag.*\.bondebridge\.txt$/)]);
  const saved = readFileSync(join(downloads, finished()[0]), 'utf8');
  expect(sheetOfRecord(recordIn(saved))).toEqual(sheetOfRecord(DEALT_GAME));
});
