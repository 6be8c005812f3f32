import { suitOf } from '../shared/engine';
import type { Client } from '../testing/client';
import { expect, test as base } from './support/fixtures';
import { SIZES } from './support/layout';
import { Phone, PHONE } from './support/phone';

/** Kari has the phone and the first seat, so she leads and is the one on the hook. Ola is scripted. */
const test = base.extend<{ phone: Phone; ola: Client }>({
  phone: async ({ host, device }, use) => use(await Phone.join(await device(host.origin, PHONE), 'Kari')),
  ola: async ({ host, phone }, use) => {
    const [ola] = await host.seat('Ola');
    await expect(phone.page.locator('main')).toContainText('Ola');
    await use(ola!);
  },
});

test('a sealed bid can be changed, and a forced change shows all bids and its reason', async ({
  host,
  phone,
  ola,
}) => {
  await host.startGame({ ladder: 'down', peak: 3 });
  await phone.tap(phone.cards.first());
  await expect(phone.instruction).toContainText('Bid first');
  await phone.bid(3);
  await expect(phone.instruction).toHaveText('Waiting for Ola. You can still change your bid');
  await phone.bid(2);
  await expect(phone.page.getByRole('button', { pressed: true })).toHaveText('2');
  await ola.bid(1);

  await expect(phone.instruction).toHaveText('Bid again The sum may not be 3');
  await expect(phone.screen.locator('.tally')).toHaveText([/1$/, /2$/]);
  await phone.page.getByRole('button', { name: '2', exact: true }).click({ force: true });
  await expect(phone.instruction).toHaveText('Not 2 The sum may not be 3');
  await phone.bid(0);
  await expect(phone.seat(0).getByRole('img', { name: 'Bid 0, changed from 2' })).toBeVisible();
  await expect(phone.screen.locator('.hand-header')).toContainText('1 bid on 3');
});

test('a card is lifted and then played, a resting one says why, and a reload finds the same hand', async ({
  host,
  device,
}) => {
  const [ola] = await host.seat('Ola');
  const phone = await Phone.join(await device(host.origin, PHONE), 'Kari');
  await host.manager.send({ type: 'ping' });
  // Seventeen cards always hold two suits. Ola leads one that leaves a choice, and Kari must follow.
  await host.startGame({ ladder: 'down', peak: 17, bidding: 'in-turn', hook: 'dealer' });
  await expect(phone.instruction).toHaveText('Waiting for Ola');
  const places = () =>
    phone.cards.evaluateAll((cards) =>
      cards.map((card) => `${card.ariaLabel} ${card.style.transform}`).sort(),
    );
  await ola!.bid(7);
  await expect(phone.page.getByRole('button', { name: '10', disabled: true })).toBeVisible();
  await phone.bid(5);

  const held = await phone.cards
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.card![1]));
  const { prompt, game } = await ola!.until((snapshot) => snapshot.prompt);
  const led = game!.round!.hand.find((card) => held.filter((suit) => suit === suitOf(card)).length > 1)!;
  await ola!.send({ type: 'play', prompt: prompt!.id, card: led });
  await expect(phone.playable).toHaveCount(held.filter((suit) => suit === suitOf(led)).length);
  await phone.tap(phone.screen.locator('.is-resting').first());
  await expect(phone.page.getByRole('status').filter({ hasText: 'You must follow' })).toBeVisible();

  const card = phone.playable.first();
  const name = await card.getAttribute('aria-label');
  await phone.tap(card);
  await expect(phone.instruction).toHaveText(new RegExp(`^\\s*${name} Press once more$`, 'i'));
  await expect(phone.cards).toHaveCount(17);
  await phone.answer(() => phone.tap(card));
  await expect(phone.cards).toHaveCount(16);
  await expect(phone.screen.locator('.has-gap')).toHaveCount(0);
  const left = await places();
  await phone.page.reload();
  await expect.poll(places).toEqual(left);

  await phone.page.getByRole('button', { name: 'Previous trick' }).click();
  await expect(phone.page.getByRole('dialog').getByRole('img', { name: name! })).toBeVisible();
  await phone.page.getByRole('button', { name: 'Close' }).click();
  await phone.page.getByRole('button', { name: 'Score sheet' }).click();
  await expect(phone.page.getByRole('dialog').getByRole('table')).toBeVisible();
});

test('a round is played with the keyboard alone, and the focus is never lost', async ({ host, device }) => {
  const page = await device(host.origin, { viewport: SIZES.smallTv });
  const { keyboard } = page;
  await expect(page.getByRole('textbox')).toBeFocused();
  await keyboard.type('Kari');
  await keyboard.press('Enter');
  await host.manager.until(({ players }) => players.length === 1);
  const [ola] = await host.seat('Ola');
  await host.startGame({ ladder: 'down', peak: 11 });
  const laptop = new Phone(page);
  const sealed = page.locator('.bid-grid [aria-pressed="true"]');

  await expect(page.getByRole('group', { name: 'Your bid' })).toBeFocused();
  for (const [keys, number] of [
    ['3', '3'],
    ['1 0', '10'],
    ['1 Enter', '1'],
    ['ArrowRight Enter', '2'],
  ] as const) {
    await laptop.answer(async () => {
      for (const key of keys.split(' ')) await keyboard.press(key);
    });
    await expect(sealed).toHaveText(number);
  }
  await ola!.bid(9);
  expect(await laptop.nextTurn()).toBe('change-bid');
  await keyboard.press('4');
  ola!.autoplay();

  for (let left = 11; left > 1; left--) {
    await expect(laptop.playable.first()).toBeFocused();
    await expect(laptop.cards).toHaveCount(left);
    if (left === 11) {
      await keyboard.press('ArrowRight');
      await expect(laptop.cards.nth(1)).toHaveAttribute('aria-pressed', 'true');
      await keyboard.press('Escape');
      await expect(laptop.cards.nth(1)).toHaveAttribute('aria-pressed', 'false');
    }
    if ((await laptop.playable.count()) > 1) await keyboard.press('Enter');
    await laptop.answer(() => keyboard.press('Enter'));
    await expect(page.locator('.hand-screen :focus')).toHaveCount(1);
  }
  const { game } = await host.manager.until((snapshot) => snapshot.game!.results.length === 1);
  expect(game!.results[0]).toMatchObject({ bids: [4, 9], changed: { player: 0, from: 2 } });
});

test('a hint suggests a bid, and a card with its reason, only when the table allows it @long', async ({
  host,
  phone,
  ola,
}) => {
  await host.configure({ hints: false });
  await host.startGame({ ladder: 'down', peak: 3, hook: 'none' });
  const ask = phone.page.getByRole('button', { name: 'Hint' });
  await phone.nextTurn();
  await expect(ask).toHaveCount(0);
  await host.configure({ hints: true });
  await ask.click();
  const number = await phone.screen.locator('.bid-grid .suggested').getAttribute('data-bid-option');
  await expect(phone.note).toHaveText(new RegExp(`^Try ${number}\\. .* \\d+%\\.$`));
  await phone.bid(Number(number));
  await ola.move();

  await phone.nextTurn();
  await ask.click();
  const name = await phone.playable
    .filter({ has: phone.page.locator('.suggested') })
    .getAttribute('aria-label');
  await expect(phone.note).toHaveText(new RegExp(`^${name}.{10,}`, 'i'));
});

test('a screen reader hears each event once, also across a dialog and a return @long', async ({
  host,
  phone,
  ola,
}) => {
  const heard = () =>
    phone.page
      .getByRole('log')
      .locator('p')
      .allTextContents()
      .then((lines) => lines.join(' '));
  await host.startGame({ ladder: 'down', peak: 2, hook: 'none' });
  await phone.bid(1);
  await ola.bid(0);
  await phone.nextTurn();
  const name = await phone.playable.first().getAttribute('aria-label');
  await phone.play();
  await expect
    .poll(heard)
    .toMatch(
      new RegExp(
        '^Kari joined the table. Ola joined the table. Round 1, 2 cards. Ola deals. No trump. You hold: \\w+ of \\w+, \\w+ of \\w+. Your turn to bid. ' +
          'Your bid is sealed. Ola has bid. (One, two, three! )?You bid 1. Ola bids 0. 1 bid on 2 tricks. ' +
          `Your turn to lead. You play the ${name}.$`,
      ),
    );

  await phone.page.getByRole('button', { name: 'Score sheet' }).click();
  await expect(phone.page.getByRole('dialog').getByRole('log')).toBeAttached();
  ola.close();
  await expect.poll(heard).toBe('Ola is away.');
  await phone.page.keyboard.press('Escape');
  await expect(phone.instruction).toHaveText('Waiting for Ola, who is away');
});

test('fists stay shut through the count, and the trick and the scores are held @long', async ({
  host,
  phone,
  ola,
}) => {
  await host.configure({ pace: 'brisk' });

  await host.startGame({ peak: 1, hook: 'none' });
  await phone.nextTurn();
  // The page writes down what it shows, so that no moment has to be caught in time.
  const moments = await phone.screen.evaluateHandle((screen) => {
    const seen = new Set<string>();
    new MutationObserver(() => {
      const spots = [...screen.querySelectorAll<HTMLElement>('.spot > :not([aria-hidden]), .seat-score')];
      const shown = spots
        .map(
          (spot) =>
            spot.querySelector<HTMLElement>('[data-bid]')?.dataset.bid ??
            [...spot.classList].find((name) => /^(trick-card|seat-score)$/.test(name)),
        )
        .join(' ');
      if (screen.dataset.hold) seen.add(`${screen.dataset.hold}: ${shown}`);
    }).observe(screen, { subtree: true, attributes: true, childList: true });
    return seen;
  });
  await phone.bid(1);
  await ola.bid(0);
  await phone.move();

  await ola.move();

  await expect(phone.screen).toHaveAttribute('data-round', '2');
  expect(await moments.evaluate((seen) => [...seen])).toEqual([
    'count: sealed sealed',
    'reveal: 1 0',
    'trick: trick-card trick-card',
    'round: seat-score seat-score',
  ]);
});

test('after a round you see your score, and only a manager may go on at once @long', async ({
  stage,
  device,
}) => {
  const game = await stage({ names: ['Kari', 'Ola'], hands: ['AS', '2S'], bids: [1, 1] });
  await game.playTo('round');
  const page = await game.open(await device('about:blank', PHONE), 0);
  await expect(new Phone(page).instruction).toHaveText('You made it! +11 points');
  await expect(page.locator('.ranked-list li')).toHaveText([/Kari.*11$/, /Ola.*0$/]);
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  game.host.send({ type: 'give-controls', player: game.players[0]!.id });
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect.poll(() => game.round.index).toBe(1);
});

test('the four-colour deck and the Norwegian corners follow the preferences @long', async ({
  stage,
  device,
}) => {
  const hands = ['AC QD JH KS', '2C 2D 2H 2S'];
  const game = await stage({ names: ['Kari', 'Ola'], rules: { ladder: 'down', peak: 4 }, hands });
  await game.playTo('bidding');
  const page = await game.open(await device('about:blank', PHONE), 0);
  const pictures = () =>
    page
      .locator('[data-slot] img')
      .evaluateAll((all) => all.map((each) => decodeURIComponent(each.getAttribute('src')!)));
  const inks = async () =>
    new Set((await pictures()).map((svg) => /<g fill=.(#[0-9a-f]+)/.exec(svg)![1])).size;
  const indices = async () =>
    (await pictures()).map((svg) => /<g fill=[^>]*><path d=.([^'"]+)/.exec(svg)![1]);
  await expect(page.locator('[data-slot] img[style*="courts"]')).toHaveCount(3);
  expect(await inks()).toBe(2);
  const english = await indices();

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'This device', exact: true }).click();
  await page.getByRole('switch', { name: /four.colour/i }).click();
  await page.getByRole('radio', { name: 'E K D Kn' }).check();
  // The hand is A Q K J, and only the king keeps his letter.
  await expect
    .poll(async () => (await indices()).map((shape, card) => shape === english[card]))
    .toEqual([false, false, true, false]);
  expect(await inks()).toBe(4);
});

test('a phone chimes and vibrates for your turn, and is otherwise silent @long', async ({
  host,
  phone,
  ola,
}) => {
  const signals = await phone.page.evaluateHandle(() => {
    const given: string[] = [];
    navigator.vibrate = () => given.push('vibration') > 0;
    AudioBufferSourceNode.prototype.start = () => given.push('chime');
    return given;
  });
  const cue = ['chime', 'vibration'];
  await host.startGame({ ladder: 'down', peak: 2, hook: 'none' });
  await expect.poll(() => signals.jsonValue()).toEqual(cue);
  await phone.bid(1);
  await ola.bid(0);
  await expect.poll(() => signals.jsonValue()).toEqual([...cue, ...cue]);
});

test('cards fly unless motion is reduced, and are played without their court figures @long', async ({
  host,
  device,
}) => {
  const phones = [];
  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    const page = await device(host.origin, { ...PHONE, reducedMotion });
    await page.route('**/courts/*', (route) => route.abort());
    const phone = await Phone.join(page, reducedMotion);
    const flights = await page.evaluateHandle(() => {
      const counted = { count: 0 };
      Element.prototype.animate = new Proxy(Reflect.get(Element.prototype, 'animate'), {
        apply: (animate, element, given) => (counted.count++, Reflect.apply(animate, element, given)),
      });
      return counted;
    });
    phones.push({ phone, flights: () => flights.evaluate(({ count }) => count) });
  }
  await host.configure({ pace: 'brisk' });
  await host.startGame({ ladder: 'down', peak: 17 });
  for (const { phone } of phones) await phone.bid(0);
  await phones[0]!.phone.move();
  await expect(phones[1]!.phone.seat(0).locator('[data-card]')).toBeVisible();
  await expect.poll(phones[0]!.flights).toBeGreaterThanOrEqual(17);
  expect(await phones[1]!.flights()).toBe(0);
});
