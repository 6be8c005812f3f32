import { paceFactor, type Pace } from '../../shared/protocol';

type Maybe<Value> = Value | null | undefined;
type Place = Element | DOMRect;

/**
 * Motion is decoration on top of the true state: the page is already final when it starts, and nothing waits
 * for it. Times are in milliseconds at normal pace. A missing element is no error.
 */
export interface Motion {
  /** Whether nothing is to move: by the user's choice, at the instant pace, or in a hidden page. */
  isStill(): boolean;
  animate(element: Maybe<Element>, frames: Keyframe[], ms: number, delay?: number): Animation | undefined;
  /** Brings an element from a place to where it now lies. */
  flyFrom(element: Maybe<Element>, from: Maybe<Place>, delay?: number): void;
  /** Brings cards one by one over `ms`. Each is left undrawn until its turn, which spreads a slow phone's work. */
  dealFrom(cards: readonly Element[], from: Maybe<Place>, ms: number): void;
  /** The same for a whole table's cards. Their flights start and end as one, so that none costs a TV a frame. */
  dealAllFrom(cards: readonly Element[], from: Maybe<Place>, ms: number): void;
  /**
   * Sends copies of elements to a place, so call it just before they are removed. Cards that are turned
   * `faceDown` as they go cost a slow phone far less to draw than copies do.
   */
  flyAllTo(elements: readonly Element[], to: Maybe<Place>, faceDown?: boolean): void;
  pop(element: Maybe<Element>, delay?: number): void;
  /** One beat of "en, to, tre". */
  knock(element: Maybe<Element>): void;
  shake(element: Maybe<Element>): void;
}

/** Lets the emptied table be drawn first. */
const FIRST_CARD_MS = 50;
const FLIGHT_MS = 380;
const EASE = 'cubic-bezier(0.2, 0.8, 0.2, 1)';

function boxOf(place: Place): DOMRect {
  return place instanceof Element ? place.getBoundingClientRect() : place;
}

function shift(from: DOMRect, to: DOMRect): string {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${x}px, ${y}px)`;
}

/** The transform that shows what lies at `here` as if it lay `there`. */
function asIfAt(there: DOMRect, here: DOMRect): string {
  const scale = Math.min(there.width / here.width, there.height / here.height, 1.5);
  return `${shift(here, there)} scale(${scale})`;
}

const PLAIN_BACK = 'background:#9c1f2b;border:4px solid #fbf7ee;border-radius:8px';

function ghostOf(element: Element, box: DOMRect, faceDown: boolean): HTMLElement {
  const ghost = document.createElement('div');
  ghost.setAttribute('aria-hidden', 'true');
  ghost.style.cssText = `position:fixed;z-index:5;pointer-events:none;left:${box.x}px;top:${box.y}px;width:${box.width}px`;
  if (!faceDown) {
    const copy = ghost.appendChild(element.cloneNode(true) as HTMLElement);
    copy.removeAttribute('data-card');
    copy.style.width = '100%';
  } else {
    ghost.style.cssText += `;height:${box.height}px;${PLAIN_BACK}`;
  }
  // Behind a dialog it would not be seen.
  return (element.closest('dialog') ?? document.body).appendChild(ghost);
}

export function useMotion(pace: () => Pace): Motion {
  // The same class that stills the styles' own motion.
  const isStill = (): boolean =>
    document.hidden || document.documentElement.classList.contains('reduced-motion');
  const factor = (): number => (isStill() ? 0 : paceFactor(pace()));

  const animate: Motion['animate'] = (element, frames, ms, delay = 0) => {
    if (factor() === 0) return undefined;
    const timing = { duration: ms * factor(), delay: delay * factor(), easing: EASE };
    return element?.animate(frames, { ...timing, fill: 'backwards' });
  };

  const flyAllTo: Motion['flyAllTo'] = (elements, to, faceDown = false) => {
    if (!to || factor() === 0) return;
    const end = boxOf(to);
    // Measuring, adding and starting each go in one pass, so that the styles are worked out once.
    const ghosts = elements
      .map((element) => [element, boxOf(element)] as const)
      .map(([element, start]) => [ghostOf(element, start, faceDown), start] as const);
    for (const [ghost, start] of ghosts) {
      const gone = { transform: `${shift(start, end)} scale(0.3)`, opacity: 0 };
      const flight = animate(ghost, [{ transform: 'none' }, { opacity: 1, offset: 0.85 }, gone], 620);
      for (const ending of ['finish', 'cancel']) flight?.addEventListener(ending, () => ghost.remove());
    }
  };

  const flyFrom: Motion['flyFrom'] = (element, from, delay = 0) => {
    if (!element || !from || factor() === 0) return;
    const away = { transform: asIfAt(boxOf(from), boxOf(element)), opacity: delay > 0 ? 0 : 1 };
    animate(element, [away, { opacity: 1, offset: 0.3 }, { transform: 'none' }], FLIGHT_MS, delay);
  };

  const dealAllFrom: Motion['dealAllFrom'] = (cards, from, ms) => {
    if (!from || factor() === 0) return;
    const [start, whole] = [boxOf(from), ms + FLIGHT_MS];
    const flights = cards.map((card, index): [Element, Keyframe[]] => {
      const after = (flown: number): number => ((ms * index) / cards.length + flown * FLIGHT_MS) / whole;
      const away = { transform: asIfAt(start, boxOf(card)), opacity: 0 };
      const landed = { transform: 'none', opacity: 1 };
      const leaving = { ...away, offset: after(0), easing: EASE };
      return [
        card,
        [away, leaving, { opacity: 1, offset: after(0.1) }, { ...landed, offset: after(1) }, landed],
      ];
    });
    for (const [card, frames] of flights) card.animate(frames, whole * factor());
  };

  return {
    isStill: () => factor() === 0,
    animate,
    flyFrom,
    dealFrom(cards, from, ms) {
      if (factor() === 0) return;
      for (const card of cards) card.setAttribute('data-undealt', '');
      const dealOne = (index: number): void => {
        cards[index]?.removeAttribute('data-undealt');
        flyFrom(cards[index], from, 1);
        if (index + 1 < cards.length) setTimeout(dealOne, (ms * factor()) / cards.length, index + 1);
      };
      setTimeout(dealOne, FIRST_CARD_MS, 0);
    },
    dealAllFrom,
    flyAllTo,
    pop(element, delay = 0) {
      const frames = [
        { transform: 'scale(0.5)' },
        { transform: 'scale(1.14)', offset: 0.7 },
        { transform: 'none' },
      ];
      animate(element, frames, 420, delay);
    },
    knock(element) {
      const frames = [
        { transform: 'translateY(-22%) rotate(-9deg)', easing: 'ease-in' },
        { transform: 'translateY(6%) scale(1.06, 0.92)', offset: 0.7 },
        { transform: 'none' },
      ];
      animate(element, frames, 480);
    },
    shake(element) {
      animate(
        element,
        [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` })),
        420,
      );
    },
  };
}
