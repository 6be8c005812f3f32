<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLasting } from '../components/base/timing';
import { useOwnBidStore } from '../stores/own-bid';
import { useTableStore } from '../stores/table';

/** Most lost connections are back within this, and are not worth a notice. */
const BREAK_MS = 1200;

const { t } = useI18n();
const table = useTableStore();
const isCutOff = useLasting(() => table.status === 'reconnecting', BREAK_MS);
const ownBid = useOwnBidStore();
const unsent = computed(() => {
  if (ownBid.waiting !== null) return t('events.unsent.bid', { bid: ownBid.waiting });
  return table.snapshot?.you.claim?.status === 'waiting' ? t('events.unsent.claim') : '';
});
</script>

<template>
  <div class="break-notice" aria-live="polite">
    <p v-if="isCutOff" class="paper">
      <WifiOff aria-hidden="true" />
      {{
        table.bye
          ? `${t(`errors.bye.${table.bye.reason}`)} ${t('app.waitingForTable')}`
          : t('app.reconnecting')
      }}
      {{ unsent }}
    </p>
  </div>
</template>

<style scoped>
.break-notice {
  flex: none;
  order: -1;
}

p {
  display: flex;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
  padding: 0.15em 0.6em;
  background: var(--cream-shade);
  font-size: max(min(var(--text-s), 6.5vw), 2.6vmin);
  font-weight: 600;
  line-height: 1.25;
}

svg {
  width: 1.1em;
  height: 1.1em;
}
</style>
