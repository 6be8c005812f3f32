<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { HandSizeTally } from '../../../shared/protocol/book';

defineProps<{ tallies: readonly HandSizeTally[] }>();

const { t } = useI18n();
</script>

<template>
  <figure>
    <figcaption class="soft">{{ t('book.stats.byHandSize') }}</figcaption>
    <div class="bars">
      <div
        v-for="{ cards, rounds, hits } in tallies"
        :key="cards"
        role="img"
        :aria-label="t('book.stats.bar', { cards, hits, rounds }, cards)"
        :title="t('book.stats.bar', { cards, hits, rounds }, cards)"
      >
        <span class="plot">
          <span class="rate">{{ Math.round((100 * hits) / rounds) }}</span>
          <span class="bar" :style="{ height: `${(4 * hits) / rounds}em` }" />
        </span>
        <b>{{ cards }}</b>
      </div>
    </div>
  </figure>
</template>

<style scoped>
.bars {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(1.9em, 1fr));
  row-gap: var(--space-2);
  font-size: var(--text-xs);
  text-align: center;
  white-space: nowrap;
}

.plot {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: flex-end;
  height: 5.7em;
  border-bottom: 1px solid var(--edge);
}

.rate {
  color: var(--text-soft);
}

.bar {
  width: 70%;
  max-width: 2.5em;
  border-radius: 4px 4px 0 0;
  background: var(--accent);
  forced-color-adjust: none;
}
</style>
