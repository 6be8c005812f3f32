import { nextTick, onMounted, watch, type Ref } from 'vue';
import type { Snapshot } from '../../../shared/protocol';
import { roundOf, type TableEvent } from '../../round/events';
import { useMotion } from '../../components/motion';
import { useTableEvents } from '../../round/use-table-events';

/** However many cards there are, the last leaves the dealer this long after the first. */
const DEAL_MS = 1100;
/** The room reads the fingers before it is told their sum. */
const SUM_DELAY_MS = 650;

/** Sets the round's picture in motion as things happen at the table. */
export function useRoundMotion(
  stage: Readonly<Ref<HTMLElement | null>>,
  snapshot: () => Snapshot,
  beat: Readonly<Ref<number>>,
): void {
  const motion = useMotion(() => snapshot().table.pace);
  const all = (selector: string): Element[] => [...(stage.value?.querySelectorAll(selector) ?? [])];
  const atSeat = (player: number, part: string): Element | undefined =>
    all(`[data-player="${player}"] ${part}`)[0];

  function deal(): void {
    const round = roundOf(snapshot());
    const dealer = round && atSeat(round.dealer, '.seat-plate')?.getBoundingClientRect();
    if (!dealer) return;
    const seats = all('.seat');
    seats.forEach((seat, order) => {
      seat.querySelectorAll('.seat-held').forEach((card, index) => {
        motion.flyFrom(card, dealer, 1 + (DEAL_MS * (index + order / seats.length)) / round.cards);
      });
    });
    motion.flyFrom(all('.trump-corner-card')[0], dealer, DEAL_MS);
  }

  function reveal(): void {
    for (const hand of all('.seat-hand')) {
      motion.animate(hand, [{}, { transform: 'scale(1.35)', offset: 0.35 }, {}], 750);
    }
    for (const sum of all('.call-sum, .round-corner-sum, .round-corner-balance')) {
      motion.animate(sum, [{ opacity: 0, transform: 'scale(0.6)' }, {}], 400, SUM_DELAY_MS);
    }
  }

  function show(event: TableEvent): void {
    if (event.type === 'deal') deal();
    else if (event.type === 'reveal') reveal();
    else if (event.type === 'sealed' || event.type === 'bid' || event.type === 'changed') {
      motion.pop(atSeat(event.player, '.seat-hand'));
    } else if (event.type === 'card') {
      motion.flyFrom(all(`[data-played-by="${event.player}"]`)[0], atSeat(event.player, '.seat-plate'));
    } else if (event.type === 'trick') motion.pop(atSeat(event.player, '.seat-count'), 300);
    else if (event.type === 'round')
      all('.seat-points').forEach((points, seat) => motion.pop(points, 70 * seat));
  }

  function sweep(event: TableEvent): void {
    if (event.type !== 'sweep') return;
    motion.flyAllTo(all('[data-played-by] .playing-card'), atSeat(event.player, '.seat-plate'));
  }

  function knock(): void {
    if (beat.value === 0) return;
    for (const fist of all('.seat-hand')) motion.knock(fist);
    motion.pop(all(`[data-beat="${beat.value}"]`)[0]);
  }

  useTableEvents(snapshot, (events) => events.forEach(sweep), 'pre');
  useTableEvents(snapshot, (events) => events.forEach(show));
  watch(beat, knock, { flush: 'post' });
  // The picture is new after the lobby and the standings, so it saw no snapshot from before the deal.
  onMounted(async () => {
    // The seats take their places once the stage has been measured.
    await nextTick();
    if (roundOf(snapshot())?.phase === 'bidding') deal();
  });
}
