import { defineStore } from 'pinia';
import { computed } from 'vue';
import { afterNextFrame } from '../components/base/timing';
import { createBidSender, type BidSender } from '../connection/bid-sender';
import { i18n } from '../i18n';
import { useTableStore } from './table';
import { useToastsStore } from './toasts';

/** This player's bid on its way to the host. It outlives the numbers that were tapped. */
export const useOwnBidStore = defineStore('own-bid', () => {
  const table = useTableStore();
  const toasts = useToastsStore();
  const { t } = i18n.global;
  /** By player, since a bid that waits must not show to the next person on a shared device. */
  const senders = new Map<string | undefined, BidSender>();

  function senderFor(playerId: string | undefined): BidSender {
    const sender =
      senders.get(playerId) ??
      createBidSender({
        snapshot: () => (playerId && table.inHand === table.snapshot ? table.viewOf(playerId) : table.inHand),
        request: (request) => afterNextFrame().then(() => table.request(request)),
        tooLate: (bid, standing) =>
          toasts.show(
            standing === null ? t('events.late.bid', { bid }) : t('events.late.change', { bid, standing }),
            'problem',
          ),
      });
    senders.set(playerId, sender);
    return sender;
  }

  return {
    waiting: computed(() => (table.isCovered ? null : senderFor(table.me?.id).waiting.value)),
    place: (bid: number): Promise<void> => senderFor(table.me?.id).place(bid),
  };
});
