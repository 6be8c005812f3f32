import type { CDPSession, Locator, Page } from '@playwright/test';
import type { Point } from '../../renderer/screens/hand/card-throw';

/** Near the corner of a card, since other cards may cover the rest. */
export async function cornerOf(card: Locator): Promise<Point> {
  const { x, y } = (await card.boundingBox())!;
  return { x: x + 24, y: y + 28 };
}

export async function middleOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events in Chromium. Each carries its own time, so a busy machine does not change a gesture. */
export class Finger {
  private at = Date.now();
  private place: Point = { x: 0, y: 0 };

  private thumb: Point | null = null;

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Finger> {
    return new Finger(await page.context().newCDPSession(page));
  }

  /** Puts another finger down, which stays there. */
  async restThumb(place: Point): Promise<void> {
    this.thumb = place;
    const touchPoints = [{ ...place, id: 1 }];
    await this.session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints,
      timestamp: this.at / 1000,
    });
  }

  /** Comes down so long after it was last lifted. */
  async down(place: Point, afterMs = 1000): Promise<void> {
    this.place = place;
    await this.send('touchStart', afterMs);
  }

  async moveTo({ x, y }: Point, ms: number): Promise<void> {
    for (let left = 5; left > 0; left--) {
      const from = this.place;
      this.place = { x: from.x + (x - from.x) / left, y: from.y + (y - from.y) / left };
      await this.send('touchMove', ms / 5);
    }
  }

  async up(afterMs = 30): Promise<void> {
    await this.send('touchEnd', afterMs);
  }

  async tap(place: Point, afterMs?: number): Promise<void> {
    await this.down(place, afterMs);
    await this.up();
  }

  /** Comes to rest before it lets go, so that it is no flick. */
  async drag(from: Point, to: Point): Promise<void> {
    await this.down(from);
    await this.moveTo(to, 500);
    await this.up(300);
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd', afterMs: number): Promise<void> {
    this.at += afterMs;
    const thumb = this.thumb && type !== 'touchEnd' ? [{ ...this.thumb, id: 1 }] : [];
    const touchPoints = [...thumb, { ...this.place, id: 0 }];
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.at / 1000 });
  }
}
