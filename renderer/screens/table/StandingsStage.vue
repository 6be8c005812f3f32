<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { dealerOf } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import { sheetOf } from '../../components/sheet/sheet-of';
import NameInText from '../../components/NameInText.vue';
import TrumpName from './TrumpName.vue';
import TvSheet from './TvSheet.vue';

/** The latest rounds and the totals, between two deals. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();

const table = computed(() => sheetOf(snapshot));
const played = computed(() => table.value.sheet.rows.length);
const next = computed(() => table.value.current ?? table.value.plan[played.value]);
const dealer = computed(() => {
  const player = snapshot.game ? dealerOf(snapshot.game, played.value) : table.value.current?.dealer;
  return player === undefined ? undefined : snapshot.players[player];
});
</script>

<template>
  <div class="tv-page standings-stage">
    <div class="tv-page-head">
      <h1 class="tv-heading">{{ t('table.afterRound', { round: played, rounds: table.plan.length }) }}</h1>
      <p v-if="next" class="standings-stage-next">
        <span
          >{{ t('round.next') }} {{ t('sheet.cards', next.cards) }}, <TrumpName :trump="next.trump"
        /></span>
        <NameInText v-if="dealer" text="table.deals" :name="dealer.name" />
      </p>
    </div>
    <TvSheet :table="table" />
  </div>
</template>

<style>
.standings-stage-next {
  display: flex;
  gap: 0.9em;
  min-width: 0;
  white-space: nowrap;
}

.standings-stage-next .name-in-text {
  min-width: 0;
}
</style>
