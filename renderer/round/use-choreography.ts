import { nextTick, onMounted, watch, type Ref } from 'vue';
import type { Card } from '../../shared/engine';
import { useMotion } from '../components/motion';
import type { SeatView, TableView } from './table-view';

interface Staging {
  readonly view: TableView;
  readonly size: 'large' | 'small';
  readonly beat?: number;
  readonly hand?: Element | null;
}

/** However many cards there are, the last leaves the dealer this long after the first. */
const DEAL_MS = { large: 1100, small: 500 };
/** The room reads the fingers before it is told their sum. */
const SUM_DELAY_MS = 650;
/** The card that did it lands first. The stamp's sound waits as long. */
const STAMP_DELAY_MS = 220;

/**
 * Moves the table's picture by comparing each view with the one before. What a screen lays on the table joins in
 * through `data-dealt` (its place in the order of the deal), `data-fist`, `data-sum` and `data-beat`.
 */
export function useChoreography(table: Readonly<Ref<HTMLElement | null>>, staging: Staging): void {
  const motion = useMotion(() => staging.view.pace);
  const all = (selector: string, root: Element | null | undefined = table.value): HTMLElement[] => [
    ...(root?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];
  const partOf = (seat: SeatView | undefined, part: string): Element | undefined =>
    seat && all(`[data-player="${seat.player}"] ${part}`)[0];
  const inHand = (selector: string): Element[] => all(selector, staging.hand ?? null);
  /** Fists in the middle hide the seats' own hands. */
  const hands = (): Element[] => all(all('[data-fist]').length > 0 ? '[data-fist]' : '.seat-hand');
  /** Where your card was when it left the hand. */
  let liftedAt: DOMRect | undefined;
  /** Where your card lay when it was taken back. */
  let laidAt: DOMRect | undefined;

  function deal(): void {
    const dealer = staging.view.seats.find(({ deals }) => deals);
    const onTable = all('[data-dealt]').sort((a, b) => Number(a.dataset.dealt) - Number(b.dataset.dealt));
    const cards = [...inHand('.playing-card'), ...onTable];
    const dealFrom = staging.size === 'large' ? motion.dealAllFrom : motion.dealFrom;
    dealFrom(cards, partOf(dealer, '.seat-plate'), DEAL_MS[staging.size]);
  }

  function reveal(): void {
    for (const hand of hands())
      motion.animate(hand, [{}, { transform: 'scale(1.25)', offset: 0.35 }, {}], 750);
    for (const sum of all('[data-sum]')) {
      motion.animate(sum, [{ opacity: 0, transform: 'scale(0.6)' }, {}], 400, SUM_DELAY_MS);
    }
  }

  const goingBack = (after: TableView, before: TableView): readonly Card[] =>
    after.takenBack?.filter((card) => !before.takenBack?.includes(card)) ?? [];

  function flyBack(cards: readonly Card[], { seats }: TableView): void {
    laidAt = undefined;
    for (const seat of seats) {
      const card = partOf(seat, '.trick-spot .playing-card');
      if (!card || !cards.some((each) => each === seat.played)) continue;
      if (seat.isYou && staging.hand) laidAt = card.getBoundingClientRect();
      else motion.flyAllTo([card], partOf(seat, '.seat-plate'));
    }
  }

  function stamp(seat: SeatView): void {
    const falling = { opacity: 0, transform: 'scale(5) rotate(14deg)' };
    motion.animate(
      partOf(seat, '.bust-stamp'),
      [falling, { opacity: 1, offset: 0.3 }, {}],
      420,
      STAMP_DELAY_MS,
    );
    const shudder = [0, -16, 13, -9, 5, 0].map((turn) => ({ transform: `rotate(${turn}deg)` }));
    motion.animate(partOf(seat, '.player-mark'), shudder, 1100, STAMP_DELAY_MS + 100);
  }

  /** Runs while the page still shows `before`. */
  function leave(after: TableView, before: TableView): void {
    if (after.deal !== before.deal) return;
    const back = goingBack(after, before);
    if (back.length > 0) return flyBack(back, before);
    const own = after.seats.findIndex(({ isYou }) => isYou);
    if (after.seats[own]?.played !== before.seats[own]?.played) {
      liftedAt = inHand('[aria-pressed="true"] .playing-card')[0]?.getBoundingClientRect();
    }
    const taker = before.seats.find(({ tookTrick }) => tookTrick);
    const now = after.seats.find(({ player }) => player === taker?.player);
    // A replay that steps back gives the trick up again.
    if (!taker || now?.played === taker.played || (now?.taken ?? 0) < (taker.taken ?? 0)) return;
    motion.flyAllTo(all('.trick-spot .playing-card'), partOf(taker, '.seat-plate'), staging.size === 'small');
  }

  function arrive(after: TableView, before: TableView): void {
    const back = goingBack(after, before);
    for (const card of back)
      motion.flyFrom(inHand(`[data-slot="${card}"] .playing-card`)[0], laidAt ?? table.value);
    // The cards of a trick that is opened again are not played anew.
    if (back.length > 0) return;
    const isReveal = after.scene === 'reveal' && before.scene !== 'reveal';
    if (isReveal) reveal();
    after.seats.forEach((seat, index) => {
      const was = before.seats[index];
      if (seat.bid?.bid !== was?.bid?.bid && !isReveal) motion.pop(partOf(seat, '.seat-hand'));
      if (seat.played && seat.played !== was?.played) {
        const from = (seat.isYou ? liftedAt : undefined) ?? partOf(seat, '.seat-plate');
        motion.flyFrom(partOf(seat, '.trick-spot'), from);
      }
      if (seat.tookTrick && !was?.tookTrick) motion.pop(partOf(seat, '.seat-count'), 300);
      if (seat.bust && !was?.bust) stamp(seat);
      if (seat.score && !was?.score) motion.pop(partOf(seat, '.seat-points'), 70 * index);
    });
  }

  function follow(after: TableView, before: TableView): void {
    if (after.deal !== before.deal) deal();
    else if (staging.size === 'large') arrive(after, before);
    // Just before the paint, measuring costs a slow phone no extra layout.
    else if (!document.hidden) requestAnimationFrame(() => arrive(after, before));
  }

  function knock(beat = 0): void {
    if (beat === 0) return;
    for (const fist of hands()) motion.knock(fist);
    motion.pop(all(`[data-beat="${beat}"]`)[0]);
  }

  watch(() => staging.view, leave, { flush: 'pre' });
  watch(() => staging.view, follow, { flush: 'post' });
  watch(() => staging.beat, knock, { flush: 'post' });
  // A picture that is new, as after the lobby, saw no view from before the deal.
  onMounted(async () => {
    // By then the screen has handed over its own cards.
    await nextTick();
    if (staging.view.seats.every(({ bid }) => !bid)) deal();
  });
}
