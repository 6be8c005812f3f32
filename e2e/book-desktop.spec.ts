import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacks } from '../scripts/testing/needs';
import { dealtGame, recordIn } from '../shared/record/test-kit';
import { sheetOfRecord } from '../shared/record';
import { DEALT_FILE, DEALT_GAME, dropFiles, PAD_FILE, pagesIn, rowOf, storeGames } from './support/book';
import { chooseFromMenu, expect, hostFromHome, manage, test } from './support/desktop';

test('with no table hosted, the app opens games by menu and by drop, saves a PDF and continues a game', async ({
  lab,
}) => {
  test.skip(lacks('mdns', 'electron', 'display', { program: 'pdftotext' }));
  const [dataDir, documents] = [lab.folder(), lab.folder()];
  const unfinished = dealtGame({ rounds: 2 });
  storeGames(dataDir, [unfinished]);
  const { app, page } = await lab.laptop(dataDir);
  const book = page.getByRole('dialog', { name: 'Cabin book' });
  await expect(page.getByRole('button', { name: 'Cabin book' })).toBeVisible();

  await app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [file] });
  }, PAD_FILE);
  await chooseFromMenu(app, 'open');
  await expect(book.getByRole('heading', { name: 'Kveldskos på hytta' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(book).toBeHidden();
  await dropFiles(page, DEALT_FILE);
  await expect(book.getByRole('heading', { name: 'Første juledag' })).toBeVisible();

  async function save(format: RegExp, name: string): Promise<string> {
    const path = join(documents, name);
    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    }, path);
    await book.getByRole('button', { name: 'Dismiss' }).click();
    await book.getByRole('button', { name: 'Save as…' }).click();
    await page.getByText('More formats').click();
    await page.getByRole('button', { name: format }).click();
    await expect(book).toContainText(/is saved|could not be saved/);
    return path;
  }

  const pdf = await save(/PDF/, 'sheet.pdf');
  expect(pagesIn(readFileSync(pdf))).toBe(1);
  // The pdftotext that comes with Git for Windows writes Latin-1 unless told.
  const printed = execFileSync('pdftotext', ['-layout', '-enc', 'UTF-8', pdf, '-'], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(printed).toMatch(/Første juledag[^]*Total +126 +89 +109 +78/);
  expect(printed).not.toContain('Save as');
  const exported = readFileSync(await save(/Game file/, 'game.bondebridge'), 'utf8');
  expect(sheetOfRecord(recordIn(exported))).toEqual(sheetOfRecord(DEALT_GAME));
  expect(existsSync(await save(/CSV/, 'no-such-folder/sheet.csv'))).toBe(false);
  await expect(book).toContainText('could not be saved');

  await book.getByRole('button', { name: 'Back' }).click();
  await expect(page.locator('[data-game]')).toHaveCount(3);
  await rowOf(page, unfinished).click();
  await book.getByRole('button', { name: 'Continue' }).click();
  await expect(book).toBeHidden();
  const { manager } = await manage(lab, page);
  expect(manager.snapshot.game!.results).toEqual(unfinished.game.results);
});

test('at a table, a dropped game opens, and the save dialogs give a picture, a CSV or nothing @long', async ({
  lab,
}) => {
  test.skip(lacks('lan', 'electron'));
  const documents = lab.folder();
  // The app speaks English, on a system that writes numbers in Norwegian.
  const { app, page } = await lab.laptop(undefined, [], { LANGUAGE: 'nb_NO', LC_ALL: 'nb_NO.UTF-8' });
  await hostFromHome(lab, page);
  await dropFiles(page, DEALT_FILE);
  const book = page.getByRole('dialog', { name: 'Cabin book' });
  await expect(book.getByRole('heading', { name: 'Første juledag' })).toBeVisible();
  expect(app.windows()).toHaveLength(1);

  const user = await app.evaluateHandle(({ dialog }, folder) => {
    const asked: string[] = [];
    dialog.showSaveDialog = (async (_window: unknown, { defaultPath }: Electron.SaveDialogOptions) => {
      const name = defaultPath!.split('/').at(-1)!;
      return { canceled: asked.push(name) === 1, filePath: `${folder}/${name}` };
    }) as never;
    return asked;
  }, documents);
  for (const [index, format] of [/PDF/, /PNG/, /CSV/].entries()) {
    await book.getByRole('button', { name: 'Save as…' }).click();
    await page.getByText('More formats').click();
    await page.getByRole('button', { name: format }).click();
    await expect.poll(() => user.jsonValue()).toHaveLength(index + 1);
  }

  const [, png, csv] = await user.jsonValue();
  const content = (name: string) =>
    existsSync(join(documents, name)) ? readFileSync(join(documents, name), 'utf8') : '';
  expect(csv).toMatch(/^Første juledag .*\.csv$/);
  await expect.poll(() => content(csv)).toMatch(/^\uFEFFRound;Cards;Trump;/);
  await expect.poll(() => content(png).slice(1, 4)).toBe('PNG');
  expect(readdirSync(documents).sort()).toEqual([csv, png]);
});
