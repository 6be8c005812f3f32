import { paceFactor, type Pace } from '../../shared/protocol';

type Maybe<Value> = Value | null | undefined;

/**
 * Motion is decoration on top of the true state: the page is already final when it starts, and nothing waits
 * for it. Times are in milliseconds at normal pace. A missing element is no error.
 */
export interface Motion {
  /** Whether nothing is to move: by the user's choice, at the instant pace, or in a hidden page. */
  isStill(): boolean;
  animate(
    element: Maybe<Element>,
    frames: Keyframe[],
    ms: number,
    delay?: number,
    easing?: string,
  ): Animation | undefined;
  pop(element: Maybe<Element>, delay?: number): void;
  /** One beat of "en, to, tre". */
  knock(element: Maybe<Element>): void;
  shake(element: Maybe<Element>): void;
}

const EASE = 'cubic-bezier(0.2, 0.8, 0.2, 1)';

export function useMotion(pace: () => Pace): Motion {
  // The same class that stills the styles' own motion.
  const isStill = (): boolean =>
    document.hidden || document.documentElement.classList.contains('reduced-motion');
  const factor = (): number => (isStill() ? 0 : paceFactor(pace()));

  const animate: Motion['animate'] = (element, frames, ms, delay = 0, easing = EASE) => {
    if (factor() === 0) return undefined;
    const timing = { duration: ms * factor(), delay: delay * factor(), easing };
    return element?.animate(frames, { ...timing, fill: 'backwards' });
  };

  return {
    isStill: () => factor() === 0,
    animate,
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
