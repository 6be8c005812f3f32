<script setup lang="ts">
import { CircleAlert, Info, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { useLasting } from '../components/base/use-lasting';
import { useOwnBidStore } from '../stores/own-bid';
import { useTableStore } from '../stores/table';
import { useToastsStore } from '../stores/toasts';

/** Most breaks are mended before this, and nobody need know of them. */
const BREAK_MS = 1200;

const { t } = useI18n();
const table = useTableStore();
const toasts = useToastsStore();
const isCutOff = useLasting(() => table.status === 'reconnecting', BREAK_MS);
const ownBid = useOwnBidStore();
const unsent = computed(() => {
  if (ownBid.waiting !== null) return t('events.unsent.bid', { bid: ownBid.waiting });
  return table.snapshot?.you.claim?.status === 'waiting' ? t('events.unsent.claim') : '';
});
</script>

<template>
  <div class="toast-shelf" aria-live="polite" data-overlaps>
    <p v-if="isCutOff" class="toast felt break">
      <WifiOff :size="20" aria-hidden="true" />
      {{
        table.bye
          ? `${t(`errors.bye.${table.bye.reason}`)} ${t('app.waitingForTable')}`
          : t('app.reconnecting')
      }}
      {{ unsent }}
    </p>
    <p v-for="{ id, text, tone } in toasts.shown" :key="id" class="toast felt" :class="tone">
      <component :is="tone === 'problem' ? CircleAlert : Info" :size="20" aria-hidden="true" />
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.toast-shelf {
  position: fixed;
  inset: 8px 8px auto;
  z-index: 100;
  display: grid;
  gap: var(--space-2);
  justify-items: center;
  pointer-events: none;
}

.toast {
  display: flex;
  gap: 0.6em;
  align-items: center;
  max-width: 32em;
  padding: 0.6em 1em;
  border: 1px solid var(--edge);
  border-radius: var(--radius-l);
  background: #071c17;
  box-shadow: var(--shadow-card);
  font-size: max(var(--text-s), 2.8vmin);
  font-weight: 550;
  overflow-wrap: anywhere;
  animation: drop 200ms var(--ease);
}

.problem svg {
  color: var(--bad);
}

@keyframes drop {
  from {
    transform: translateY(-100%);
  }
}

@media print {
  .toast-shelf {
    display: none;
  }
}
</style>
