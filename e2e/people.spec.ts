import { openBook, PAD_GAME, rowOf, storeGames } from './support/book';
import { expect, test } from './support/fixtures';
import { button, chooseInMenu, namesAt } from './support/lobby';
import { Phone, PHONE } from './support/phone';
import { Relay } from './support/relay';

test('the host has the controls in a second tab, and after closing both @long', async ({ host, device }) => {
  const first = await device(host.manageUrl);
  await expect(button(first, 'Add a bot')).toBeVisible();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(button(second, 'Add a bot')).toBeVisible();
  await Promise.all([first.close(), second.close()]);

  const later = await first.context().newPage();
  await later.goto(host.origin);
  await button(later, 'Add a bot').click();
  await expect.poll(namesAt(host)).toEqual(['Dagros']);
});

test('a phone whose join got no reply is seated when it is back', async ({ host, device }) => {
  const relay = await Relay.to(host.origin);
  const page = await device(relay.origin, PHONE);
  await page.getByLabel('Your name').fill('Kari');
  relay.silence('replies');
  await button(page, 'Take a seat').click();
  await expect.poll(namesAt(host)).toEqual(['Kari']);
  relay.leaveRange();
  relay.returnToRange();
  await expect(page.getByText('You are in!')).toBeVisible();
  relay.close();
});

test('a player leaves and comes back, and a newcomer after the game gets only the next @long', async ({
  host,
  device,
}) => {
  const { page, cards } = await Phone.join(await device(host.origin, PHONE), 'Kari');
  await host.seat('Ola');
  await host.startGame({ ladder: 'down', peak: 3 });
  await chooseInMenu(page, 'Give up my seat', { confirm: true });
  await page.getByRole('button', { name: 'Kari A bot has the seat' }).click();
  const approve = async () => {
    const { manage } = await host.manager.until((snapshot) => snapshot.manage!.claims.length > 0);
    await host.manager.send({ type: 'answer-claim', claim: manage!.claims[0]!.id, approve: true });
  };
  await approve();
  await expect(cards).toHaveCount(3);

  await host.manager.send({ type: 'end-game' });
  await expect(page.locator('.result-screen')).toBeVisible();
  await chooseInMenu(page, 'Give up my seat', { confirm: true });
  const per = new Phone(await device(host.origin, PHONE));
  await button(per.page, 'I am new here').click();
  await per.page.getByRole('button', { name: /^Kari/ }).click();
  await per.page.getByLabel('Your name').fill('Per');
  await button(per.page, 'Ask for the seat').click();
  await approve();
  await expect(per.page.getByText(/You have .*Kari.*’s seat in the next game/)).toBeVisible();
  expect(namesAt(host)()).toEqual(['Kari', 'Ola']);
  await host.manager.send({ type: 'rematch' });
  await expect(per.cards).toHaveCount(3);
});

test('a phone continues the game that it put aside, and is asked before it gives up the controls @long', async ({
  host,
  device,
}) => {
  const { page, cards } = await Phone.join(await device(host.origin, PHONE), 'Kari');
  await host.seat('Ola');
  await host.manager.send({ type: 'give-controls', player: host.manager.snapshot.players[0]!.id });
  await host.startGame({ ladder: 'down', peak: 3 });
  await chooseInMenu(page, 'Put the game aside', { confirm: true });
  await host.seat('Per');

  await button(page, 'Options for Kari').click();
  const ownSwitch = page.getByRole('switch', { name: 'Runs the table' });
  await ownSwitch.click();
  await button(page.getByRole('dialog', { name: 'Give up the controls?' }), 'Cancel').click();
  await expect(ownSwitch).toBeChecked();
  await page.keyboard.press('Escape');

  await button(page, 'Continue').click();
  await expect(page.getByRole('dialog')).toContainText(/Not in that game: .?Per/);
  await button(page, 'Change games').click();
  await expect(cards).toHaveCount(3);
});

test('correcting a pad from the book asks first, and gives the lobby back @long', async ({
  host,
  device,
}) => {
  storeGames(host.dataDir, [PAD_GAME]);
  await host.seat('Nils', 'Siv');
  const laptop = await device(host.manageUrl);
  const book = await openBook(laptop);
  await rowOf(laptop, PAD_GAME).click();
  await book.getByRole('button', { name: /^Correct/ }).click();
  await button(laptop, 'Change games').click();
  await expect(book).toBeHidden();
  await button(laptop, 'Back to the table').click();
  await expect.poll(namesAt(host)).toEqual(['Nils', 'Siv']);
});
