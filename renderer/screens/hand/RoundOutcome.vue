<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { SheetCell } from '../../../shared/engine';
import BaseButton from '../../components/base/BaseButton.vue';
import { formatChange } from '../../components/sheet/points';

defineProps<{ cell: SheetCell; place: number; isShared: boolean; maySkip: boolean }>();
const emit = defineEmits<{ skip: [] }>();

const { t } = useI18n();
</script>

<template>
  <div class="round-outcome paper" :class="{ 'is-hit': cell.hit }">
    <h2>
      {{ t(cell.hit ? 'hand.outcome.hit' : 'hand.outcome.miss') }}
      {{ t('hand.outcome.points', { points: formatChange(cell.points) }, Math.abs(cell.points)) }}
    </h2>
    <p>
      {{ t('hand.outcome.tricks', { bid: cell.bid, tricks: cell.tricks }) }}
      <template v-if="cell.streakPenalty > 0">{{
        t('hand.outcome.streak', { penalty: cell.streakPenalty })
      }}</template>
      {{
        cell.runPoints &&
        t(cell.hit ? 'hand.outcome.hitRun' : 'hand.outcome.missRun', { points: formatChange(cell.runPoints) })
      }}
    </p>
    <p>
      {{
        t(isShared ? 'hand.outcome.sharedPlace' : 'hand.outcome.place', {
          place: t(`hand.outcome.places.${place}`),
          points: t('round.points', cell.total),
        })
      }}
    </p>
    <BaseButton v-if="maySkip" variant="primary" @click="emit('skip')">{{
      t('hand.outcome.skip')
    }}</BaseButton>
  </div>
</template>

<style scoped>
.round-outcome {
  justify-self: center;
  width: min(100%, 24em);
  padding: 0.6em 0.6em 0.8em;
  border-radius: var(--radius-l);
  box-shadow: var(--shadow-card);
  font-size: max(0.9375rem, min(2.3vh, 4.4vw));
  line-height: 1.3;
  text-align: center;
}

h2 {
  margin-bottom: 0.15em;
  color: var(--bad);
  font-size: 1.5em;
}

.is-hit h2 {
  color: var(--good);
}

.base-button {
  margin-top: 0.4em;
}
</style>
