<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PadRoundView } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BidGrid from '../../components/bids/BidGrid.vue';
import { useOwnBidStore } from '../../stores/own-bid';
import { useToastsStore } from '../../stores/toasts';

/** The bid of the player whose phone this is. */
const props = defineProps<{ snapshot: Snapshot; round: PadRoundView }>();
const emit = defineEmits<{ sent: [] }>();
const { t } = useI18n();
const ownBid = useOwnBidStore();
const toasts = useToastsStore();

const options = computed(() => {
  const choice = props.snapshot.prompt?.choice;
  return choice?.kind === 'bid' || choice?.kind === 'change-bid' ? choice.options : [];
});

function bid(number: number): void {
  void ownBid.place(number);
  emit('sent');
}
</script>

<template>
  <BidGrid
    :cards="round.cards"
    :options="options"
    :label="t('pad.follow.yourBid')"
    :chosen="ownBid.waiting ?? round.sealedBid"
    :unsent="ownBid.waiting !== null"
    @pick="bid"
    @refused="toasts.show(t('errors.bid-adds-up'), 'problem')"
  />
</template>
