import { onMounted, watch, type Ref } from 'vue';
import type { Snapshot } from '../../../shared/protocol';
import type { TableEvent } from '../../round/events';
import type { Motion } from '../../components/motion';
import { useTableEvents } from '../../round/use-table-events';

const WHOLE_DEAL_MS = 500;

/** Moves the cards and the fists when something happens at the table. */
export function useChoreography(
  screen: Readonly<Ref<HTMLElement | null>>,
  snapshot: () => Snapshot,
  beat: Readonly<Ref<number>>,
  motion: Motion,
): void {
  const all = (selector: string): Element[] => [...(screen.value?.querySelectorAll(selector) ?? [])];
  const ofSeat = (seat: number, part: string): Element | undefined => all(`[data-seat="${seat}"] ${part}`)[0];
  const plate = (seat: number): Element | undefined => ofSeat(seat, '.plate');
  /** Where your card was when it left the hand. */
  let playedFrom: DOMRect | undefined;

  function deal(): void {
    const dealer = plate(snapshot().game?.round?.dealer ?? 0);
    motion.dealFrom(all('[data-slot] .playing-card, .spot .playing-card'), dealer, WHOLE_DEAL_MS);
  }

  function beforeChange(event: TableEvent): void {
    if (event.type === 'sweep')
      motion.flyAllTo(all('.spot.is-card .playing-card'), plate(event.player), true);
    if (event.type === 'card' && event.player === snapshot().you.player) {
      playedFrom = all('[data-slot][aria-pressed="true"] .playing-card')[0]?.getBoundingClientRect();
    }
  }

  function afterChange(event: TableEvent): void {
    if (event.type === 'card') {
      const isOwn = event.player === snapshot().you.player;
      const from = (isOwn ? playedFrom : undefined) ?? plate(event.player);
      motion.flyFrom(ofSeat(event.player, `.spot [data-card="${event.card}"]`), from);
    }
    if (event.type === 'sealed' || event.type === 'bid' || event.type === 'changed') {
      motion.pop(ofSeat(event.player, '.spot .bid-hand'));
    }
    if (event.type === 'trick') motion.pop(ofSeat(event.player, '.tally'), 300);
    if (event.type === 'reveal') for (const hand of all('.spot .bid-hand')) motion.pop(hand);
    if (event.type === 'round') for (const score of all('.spot .score')) motion.pop(score);
    if (event.type === 'turn') motion.animate(all('.instruction')[0], [{ transform: 'scale(0.9)' }, {}], 420);
  }

  function knock(): void {
    if (beat.value > 0) for (const fist of all('.spot .bid-hand')) motion.knock(fist);
  }

  useTableEvents(snapshot, (events) => events.forEach(beforeChange), 'pre');
  useTableEvents(snapshot, (events) => events.some(({ type }) => type === 'deal') && deal(), 'post');
  useTableEvents(snapshot, (events) => events.forEach(afterChange), 'frame');
  watch(beat, knock, { flush: 'post' });
  onMounted(() => {
    if (!snapshot().game?.round?.hasBid.includes(true)) deal();
  });
}
