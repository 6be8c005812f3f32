<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PadRoundView } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BidGrid from '../../components/bids/BidGrid.vue';
import { useTableStore } from '../../stores/table';
import { useToastsStore } from '../../stores/toasts';

/** The bid of the player whose phone this is. */
const props = defineProps<{ snapshot: Snapshot; round: PadRoundView }>();
const emit = defineEmits<{ sent: [] }>();
const { t } = useI18n();
const table = useTableStore();
const toasts = useToastsStore();

const options = computed(() => {
  const choice = props.snapshot.prompt?.choice;
  return choice?.kind === 'bid' || choice?.kind === 'change-bid' ? choice.options : [];
});

let answered = Promise.resolve();

/** Each sealed bid opens a new prompt, so a quick second thought waits for that. */
function bid(number: number): void {
  const kind = props.snapshot.prompt?.choice.kind;
  answered = answered.then(async () => {
    const prompt = table.snapshot?.prompt;
    if (prompt && prompt.choice.kind === kind)
      await table.request({ type: 'bid', prompt: prompt.id, bid: number });
  });
  emit('sent');
}
</script>

<template>
  <BidGrid
    :cards="round.cards"
    :options="options"
    :label="t('pad.follow.yourBid')"
    :chosen="round.sealedBid"
    @pick="bid"
    @refused="toasts.show(t('errors.bid-adds-up'), 'problem')"
  />
</template>
