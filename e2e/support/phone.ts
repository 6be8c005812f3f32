import { expect, type BrowserContextOptions, type Locator, type Page } from '@playwright/test';
import type { HandSlot } from '../../renderer/screens/hand/hand-slots';
import type { Card } from '../../shared/engine';
import { SIZES } from './layout';

/** For `device(host.origin, PHONE)`. */
export const PHONE: BrowserContextOptions = { viewport: SIZES.phone, hasTouch: true, isMobile: true };

export type Turn = 'bid' | 'change-bid' | 'card' | 'forehead-card';
export type Move = { kind: 'bid' | 'change-bid'; bid: number } | { kind: 'card'; card: Card | null };

/** A person at the hand screen, in a browser or in the desktop app, in either language. Uses only clicks. */
export class Phone {
  readonly screen: Locator;
  readonly instruction: Locator;
  /** A hint, or what the lesson says. */
  readonly note: Locator;
  /** The cards in the hand, and those that wait to be played now. A last card, which plays itself, never does. */
  readonly cards: Locator;
  readonly playable: Locator;

  constructor(readonly page: Page) {
    this.screen = page.locator('.hand-screen');
    this.instruction = page.locator('.instruction');
    this.note = page.locator('.tray-note');
    this.cards = page.locator('[data-slot]');
    this.playable = page.locator('[data-turn] [data-slot][aria-disabled="false"]');
  }

  /** Takes a seat from the page that asks for a name. */
  static async join(page: Page, name: string): Promise<Phone> {
    const form = page.locator('main form');
    await form.getByRole('textbox').fill(name);
    await form.locator('button[type="submit"]').click();
    await expect(page.locator('main bdi', { hasText: name }).first()).toBeVisible();
    return new Phone(page);
  }

  /** The plate and the patch of table of a seat. Its `.tally` has `data-bid` and `data-taken`. */
  seat(seat: number): Locator {
    return this.screen.locator(`[data-seat="${seat}"]`);
  }

  /**
   * Waits for this player's turn. A card that plays itself is no turn. Null once the game is over; call it only
   * after the game has started.
   */
  async nextTurn(): Promise<Turn | null> {
    const turn = await this.page.waitForFunction(
      () =>
        document.querySelector('.result-screen')
          ? 'over'
          : document.querySelector<HTMLElement>('.hand-screen')?.dataset.turn,
      undefined,
      { timeout: 120_000 },
    );
    const kind = await turn.jsonValue();
    return kind === 'over' ? null : (kind as Turn);
  }

  /** Bids this number, or else the lowest that is allowed. Resolves when the host has taken it. */
  async bid(wanted?: number): Promise<number> {
    const allowed = '[data-bid-option][aria-disabled="false"]';
    const button = this.page
      .locator(wanted === undefined ? allowed : `[data-bid-option="${wanted}"]`)
      .first();
    const bid = Number(await button.getAttribute('data-bid-option'));
    await this.answer(() => button.click());
    return bid;
  }

  /** The cards in the hand, also those whose picture is still on its way from the dealer. */
  held(): Promise<(string | undefined)[]> {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.dataset.slot));
  }

  card(card: HandSlot): Locator {
    return this.page.locator(`[data-slot="${card}"]`);
  }

  /** Taps this card, or else the first that is allowed, until it is played. Null for a card on the forehead. */
  async play(wanted?: Card): Promise<Card | null> {
    const allowed = wanted ? this.playable.and(this.card(wanted)) : this.playable.first();
    const { slot, takesOneTap } = await allowed.evaluate((card) => ({
      slot: card.dataset.slot as HandSlot,
      takesOneTap:
        card.getAttribute('aria-pressed') === 'true' ||
        document.querySelectorAll('[data-slot][aria-disabled="false"]').length === 1,
    }));
    if (!takesOneTap) await this.tap(this.card(slot));
    await this.answer(() => this.tap(this.card(slot)));
    return slot === 'back' ? null : slot;
  }

  /** Taps a card near its index, since others may cover the rest. A resting card takes taps too. */
  async tap(card: Locator): Promise<void> {
    await card.click({
      position: { x: 24, y: 28 },
      force: (await card.getAttribute('aria-disabled')) === 'true',
    });
  }

  /** Waits for the turn and makes a legal move. Null once the game is over. */
  async move(): Promise<Move | null> {
    const kind = await this.nextTurn();
    if (kind === null) return null;
    if (kind === 'bid' || kind === 'change-bid') return { kind, bid: await this.bid() };
    return { kind: 'card', card: await this.play() };
  }

  /** Plays to the end of the game. `look` is called at each turn, before the move. */
  async playGame(look?: (turn: Turn) => Promise<void>): Promise<void> {
    for (let turn = await this.nextTurn(); turn; turn = await this.nextTurn()) {
      await look?.(turn);
      await (turn === 'bid' || turn === 'change-bid' ? this.bid() : this.play());
    }
  }

  /** Does something that answers the prompt, and waits until the host has closed that prompt. */
  async answer(act: () => Promise<void>): Promise<void> {
    const prompt = await this.screen.getAttribute('data-prompt');
    await act();
    await this.page.waitForFunction(
      (answered) => document.querySelector<HTMLElement>('.hand-screen')?.dataset.prompt !== answered,
      prompt,
    );
  }
}
