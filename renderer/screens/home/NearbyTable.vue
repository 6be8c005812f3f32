<script setup lang="ts">
import { ChevronRight, Lock } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { tidyText } from '../../../shared/protocol';
import type { FoundTable } from '../../../shared/protocol/bridge';
import { isolate } from '../../components/base/names';
import NameList from './NameList.vue';

const { table } = defineProps<{ table: FoundTable }>();
const { t } = useI18n();

const address = computed(() => new URL(table.origin).host);
const players = computed(() => table.info.players?.map(tidyText) ?? []);
const name = computed(() => {
  const [first] = players.value;
  const fallback = first
    ? t('home.nearby.named', { name: isolate(first) })
    : t('home.nearby.unnamed', { address: address.value });
  return tidyText(table.info.name) || fallback;
});
const status = computed(() => (table.info.private ? 'private' : (table.info.stage ?? 'lobby')));
</script>

<template>
  <button type="button" class="nearby-table paper" :data-origin="table.origin">
    <span class="words">
      <bdi class="name">{{ name }}</bdi>
      <span class="players soft">
        <template v-if="table.info.mode === 'pad'">{{ t('common.modes.pad') }} · </template>
        <NameList v-if="players.length > 0" :names="players" />
        <template v-else>{{ table.info.private ? address : t('home.nearby.nobody') }}</template>
      </span>
    </span>
    <span class="status" :class="status">
      <Lock v-if="table.info.private" :size="14" aria-hidden="true" />
      {{ t(`home.nearby.${status}`) }}
    </span>
    <ChevronRight :size="22" aria-hidden="true" />
  </button>
</template>

<style scoped>
.nearby-table {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-2);
  align-items: center;
  width: 100%;
  padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
  border-radius: var(--radius-m);
  box-shadow: var(--shadow-card);
  text-align: left;
  transition: background-color var(--quick);
}

.nearby-table:hover {
  background-color: #fff;
}

/* The ring lies on the felt, not on the paper. */
.nearby-table:focus-visible {
  outline-color: #fff;
}

.words {
  display: grid;
  flex: 1 1 9rem;
  min-width: 0;
}

.name,
.players {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.name {
  font-weight: 700;
}

.status {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  padding: 2px 10px;
  border-radius: var(--radius-round);
  background: var(--cream-shade);
  font-size: var(--text-xs);
  font-weight: 650;
}

.status.lobby {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
