import { onMounted, type Ref } from 'vue';
import type { Pace } from '../../shared/protocol';
import { useMotion } from '../components/motion';

const STEP_MS = 450;
/** Turning by this spreads any number of things evenly around a circle. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The steps rise from the lowest place up, and confetti bursts once over the winner. */
export function useCelebration(podium: Readonly<Ref<HTMLElement | null>>, pace: () => Pace): void {
  const motion = useMotion(pace);
  const all = (selector: string): Element[] => [...(podium.value?.querySelectorAll(selector) ?? [])];

  onMounted(() => {
    const steps = all('.podium-step').reverse();
    steps.forEach((step, order) => {
      motion.animate(step, [{ opacity: 0, transform: 'translateY(2em)' }, {}], 600, order * STEP_MS);
    });
    all('.podium-confetti').forEach((piece, index, { length }) => {
      const reach = 3 + 13 * Math.sqrt(index / length);
      const [x, y] = [Math.cos(index * GOLDEN_ANGLE) * reach, Math.sin(index * GOLDEN_ANGLE) * reach * 0.4];
      const frames = [
        { opacity: 0, transform: 'none' },
        { opacity: 1, offset: 0.05 },
        { opacity: 1, transform: `translate(${x}em, ${y}em) rotate(${index * 47}deg)`, offset: 0.85 },
        { opacity: 0, transform: `translate(${x * 1.1}em, ${y + 4}em) rotate(${index * 47 + 200}deg)` },
      ];
      motion.animate(piece, frames, 2800, steps.length * STEP_MS);
    });
  });
}
