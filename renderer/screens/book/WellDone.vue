<script setup lang="ts">
import { Star } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Praise } from '../../../shared/protocol/review';
import { cardName } from '../../components/cards/card-names';

defineProps<{ praise: readonly Praise[] }>();

const { t } = useI18n();

function sentence(praise: Praise): string {
  const key = `review.praise.${praise.kind}`;
  switch (praise.kind) {
    case 'fine-card':
      return t(key, { round: praise.round + 1, card: cardName(praise.card) });
    case 'bold-bid':
      return t(key, { round: praise.round + 1, bid: praise.bid });
    case 'streak':
      return t(key, { count: praise.count });
    case 'hits':
    case 'sound-choices':
      return t(key, { good: praise.count, of: praise.of }, praise.of);
  }
}
</script>

<template>
  <ul class="well-done plain-list">
    <li v-for="each in praise" :key="each.kind"><Star aria-hidden="true" />{{ sentence(each) }}</li>
  </ul>
</template>

<style scoped>
.well-done {
  display: grid;
  gap: var(--space-2);
  padding: min(var(--space-4), 3.5vw);
  border-radius: var(--radius-m);
  background: #e2f0e4;
}

li {
  display: flex;
  gap: var(--space-2);
  overflow-wrap: anywhere;
}

svg {
  flex: none;
  width: 1.2em;
  height: 1.3em;
  color: var(--felt);
  fill: var(--brass);
}
</style>
