import type { Page } from '@playwright/test';
import { LEARNER, ROUNDS } from '../renderer/screens/lesson/script';
import { GAME_PRESETS } from '../shared/engine';
import en from '../shared/locales/en/lesson';
import nb from '../shared/locales/nb/lesson';
import { expect, test } from './support/fixtures';
import { expectAccessible, expectSoundLayout, SIZES } from './support/layout';
import { Phone, PHONE } from './support/phone';

/** Set it to a folder to get a picture of every step. */
const PICTURES = process.env.BONDEBRIDGE_PICTURES;

/** What the lesson waits for. The opponents' and the table's own waits are run through. */
async function nextStep(page: Page): Promise<string> {
  for (let second = 0; second < 60; second++) {
    const step = await page.evaluate(() => {
      if (document.querySelector('.lesson-page')) return 'page';
      if (document.querySelector('.lesson-next')) return 'next';
      return document.querySelector<HTMLElement>('.hand-screen')?.dataset.turn;
    });
    if (step) return step;
    await page.clock.fastForward(1000);
  }
  throw new Error('The lesson is stuck');
}

for (const [locale, texts, open, done] of [
  ['en', en, 'Learn to play', 'Done'],
  ['nb', nb, 'Lær å spille', 'Ferdig'],
] as const) {
  test(`the whole lesson on the smallest phone, with wrong moves, in ${locale} @long`, async ({
    stage,
    device,
  }) => {
    const game = await stage({ names: ['Ida', 'Ola', 'Kari'], rules: GAME_PRESETS.international });
    const page = await device('about:blank', {
      ...PHONE,
      viewport: SIZES.smallPhone,
      locale,
      reducedMotion: 'reduce',
    });
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.clock.install();
    await game.open(page, 0);
    const phone = new Phone(page);
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const why = phone.note;
    let said = '';
    let steps = 0;
    let wrongMoves = 0;

    async function look(words = phone.note): Promise<void> {
      await expectSoundLayout(page);
      said = await words.innerText();
      expect(said.trim().split(/\s+/).length).toBeLessThanOrEqual(30);
      const number = String(++steps).padStart(2, '0');
      if (PICTURES) await page.screenshot({ path: `${PICTURES}/${locale}-${number}.png` });
    }
    async function expectWhy(): Promise<void> {
      await expect(why).not.toHaveText(said);
      wrongMoves++;
      await look();
    }

    expect(fetched.filter((url) => /Lesson/.test(url))).toEqual([]);
    await button(open).click();
    await look(page.locator('.lesson-page .words'));
    expect(fetched.filter((url) => /Lesson.*\.js/.test(url))).toHaveLength(1);
    await button(texts.welcome.begin).click();
    await expectAccessible(page);

    for (let step = await nextStep(page); step !== 'page'; step = await nextStep(page)) {
      const round = ROUNDS[Number(await phone.screen.getAttribute('data-round')) - 1]!;
      const hand = round.hands[LEARNER];
      const trick = hand.length - (await phone.cards.count());
      await look();
      if (step === 'next') await button(texts.next).click();
      else if (step === 'card') {
        const right = round.cards[trick];
        const wrong = right && hand.find((each) => !round.cards.slice(0, trick + 1).includes(each));
        if (wrong) await phone.tap(phone.card(wrong)).then(expectWhy);
        await phone.play(right);
      } else {
        const right = step === 'bid' ? round.bids[LEARNER] : round.changedBid!;
        await page
          .locator(`[data-bid-option="${right === 0 ? 1 : 0}"]`)
          .click()
          .then(expectWhy);
        await phone.bid(right);
      }
    }
    expect(wrongMoves).toBe(15);

    const titles = new Set<string>();
    for (let isLast = false; !isLast;) {
      await look(page.locator('.lesson-page .words'));
      titles.add(await page.getByRole('heading').innerText());
      isLast = await button(done).isVisible();
      await button(isLast ? done : texts.next).click();
    }
    // Rounds, trump, bids and points differ, and the lead does not.
    expect(titles.size).toBe(5);
    await expect(button(open)).toBeVisible();
    expect(game.host.snapshot.players[0]).toMatchObject({ name: 'Ida', away: false });
    expect(game.store.games.size).toBe(0);
  });
}
