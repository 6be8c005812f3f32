<script setup lang="ts">
import { Medal } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Holiday } from '../../../shared/protocol/holiday';
import { namesText } from '../../components/base/names';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { recordText } from './holiday-words';

defineProps<{ records: Holiday['records'] }>();
const { t } = useI18n();
</script>

<template>
  <section class="record-news">
    <h2><Medal aria-hidden="true" /> {{ t('holiday.records.fell', records.length) }}</h2>
    <ul class="plain-list">
      <li v-for="{ now, before } in records" :key="now.kind">
        <PlayerMark v-if="now.holders[0]" :player="now.holders[0]" mood="pleased" />
        <p>
          <b>{{ recordText(now) }}</b>
          <span>{{
            t('holiday.records.before', { value: before.value, names: namesText(before.holders) })
          }}</span>
        </p>
      </li>
    </ul>
  </section>
</template>

<style>
.record-news,
.record-news ul {
  --mark-size: 2.6em;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6em;
  align-content: start;
}

.record-news h2,
.record-news li {
  display: flex;
  gap: 0.5em;
  align-items: center;
}

.record-news h2 {
  font-size: 1.25em;
}

.record-news p {
  display: grid;
  overflow-wrap: anywhere;
}

.record-news span {
  color: var(--text-soft);
  font-size: var(--board-small, 0.88em);
}
</style>
