import { defineStore } from 'pinia';
import { afterNextFrame } from '../components/base/timing';
import { createBidSender } from '../connection/bid-sender';
import { i18n } from '../i18n';
import { useTableStore } from './table';
import { useToastsStore } from './toasts';

/** This player's bid on its way to the host. It outlives the numbers that were tapped. */
export const useOwnBidStore = defineStore('own-bid', () => {
  const table = useTableStore();
  const toasts = useToastsStore();
  const { t } = i18n.global;

  return createBidSender({
    snapshot: () => table.inHand,
    request: (request) => afterNextFrame().then(() => table.request(request)),
    tooLate: (bid, standing) =>
      toasts.show(
        standing === null ? t('events.late.bid', { bid }) : t('events.late.change', { bid, standing }),
        'problem',
      ),
  });
});
