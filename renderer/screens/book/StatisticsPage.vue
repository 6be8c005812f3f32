<script setup lang="ts">
import { Merge } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import FoldOut from '../../components/base/FoldOut.vue';
import SelectField from '../../components/base/SelectField.vue';
import { useBookStore } from './book-store';
import BookWaiting from './BookWaiting.vue';
import EmptyNote from './EmptyNote.vue';
import MergeDialog from './MergeDialog.vue';
import PlayerRecord from './PlayerRecord.vue';
import { useBookQuery } from './use-book';

const PLAYERS_AT_A_TIME = 24;

const { t } = useI18n();
const book = useBookStore();
const { result: statistics, failure } = useBookQuery(() => ({
  type: 'statistics',
  year: book.year ?? undefined,
}));
const isMerging = ref(false);
const shown = ref(PLAYERS_AT_A_TIME);
const people = computed(() => statistics.value?.players.filter(({ isBot }) => !isBot) ?? []);

const years = computed(() => statistics.value?.yearsPlayed ?? []);
// The year's last game may have been deleted.
watch(years, () => {
  if (book.year !== null && !years.value.includes(book.year)) book.year = null;
});
const options = computed(() => [
  { value: null, label: t('book.stats.allYears') },
  ...years.value.map((value) => ({ value, label: String(value) })),
]);
</script>

<template>
  <BookWaiting v-if="!statistics" :failure="failure" />
  <EmptyNote v-else-if="statistics.players.length === 0" :text="t('book.stats.empty')" />
  <div v-else class="stack">
    <div class="players-head cluster">
      <h3 class="subheading warm">{{ t('book.stats.players') }}</h3>
      <SelectField
        v-if="years.length > 0"
        v-model="book.year"
        hide-label
        :label="t('holiday.paper.year')"
        :options="options"
      />
    </div>
    <ul class="players plain-list">
      <PlayerRecord
        v-for="player in statistics.players.slice(0, shown)"
        :key="`${player.isBot} ${player.name}`"
        :player="player"
      />
    </ul>
    <BaseButton v-if="statistics.players.length > shown" @click="shown += PLAYERS_AT_A_TIME">
      {{ t('book.stats.more') }}
    </BaseButton>
    <p class="soft">{{ t('book.stats.counting') }}</p>
    <FoldOut v-if="people.length > 1" :title="t('book.merge.question')">
      <div>
        <BaseButton :icon="Merge" @click="isMerging = true">{{ t('book.merge.open') }}</BaseButton>
      </div>
    </FoldOut>
    <MergeDialog v-if="isMerging" :people="people" @close="isMerging = false" />
  </div>
</template>

<style scoped>
.players-head {
  justify-content: space-between;
}

.players {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr));
  gap: var(--space-3);
}
</style>
