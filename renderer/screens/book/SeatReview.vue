<script setup lang="ts">
import { Play } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { ReplayPosition } from '../../../shared/analysis/replay';
import type { PlayerReview } from '../../../shared/protocol/review';
import BaseButton from '../../components/base/BaseButton.vue';
import CostlyMove from './CostlyMove.vue';
import { percentText } from './numbers';

defineProps<{ review: PlayerReview }>();
defineEmits<{ replay: [position: ReplayPosition] }>();

const TALLIES = ['hits', 'missesWithMistake', 'missesWithoutMistake'] as const;

const { t } = useI18n();
</script>

<template>
  <div class="stack">
    <ul class="tallies plain-list">
      <li v-for="tally in TALLIES" :key="tally">
        <b>{{ review[tally] }}</b> <span class="soft">{{ t(`review.tallies.${tally}`, review[tally]) }}</span>
      </li>
    </ul>
    <h3 class="subheading">{{ t('review.costliest') }}</h3>
    <p v-if="review.mistakes.length === 0">{{ t('review.noMistakes') }}</p>
    <ol v-else class="moments plain-list">
      <li v-for="mistake in review.mistakes" :key="`${mistake.round} ${mistake.kind} ${mistake.cardsPlayed}`">
        <CostlyMove :mistake="mistake">
          <BaseButton
            :icon="Play"
            @click="$emit('replay', { round: mistake.round, cardsPlayed: mistake.cardsPlayed })"
          >
            {{ t('review.watch') }}
          </BaseButton>
        </CostlyMove>
      </li>
    </ol>
    <template v-if="review.badLuck.length > 0">
      <h3 class="subheading">{{ t('review.badLuck') }}</h3>
      <ul class="moments plain-list">
        <li v-for="{ round, bid, tricks, chance } in review.badLuck" :key="round" class="unlucky">
          <p>
            <b
              >{{ t('sheet.round', { round: round + 1 }) }} · {{ t('review.bidAndTook', { bid, tricks }) }}</b
            >
            <span class="soft">{{ t('review.wasLikely', { chance: percentText(chance) }) }}</span>
          </p>
          <BaseButton
            :icon="Play"
            :label="t('review.watch')"
            @click="$emit('replay', { round, cardsPlayed: 0 })"
          />
        </li>
      </ul>
    </template>
    <p class="soft">{{ t('review.method') }}</p>
  </div>
</template>

<style scoped>
.tallies {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.tallies li {
  display: grid;
  flex: 1 1 5rem;
  align-content: start;
  padding: var(--space-2) var(--space-1);
  border-radius: var(--radius-m);
  background: var(--tint);
  line-height: 1.2;
  text-align: center;
}

.tallies b {
  font-size: var(--text-xl);
}

.moments {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
  gap: var(--space-3);
}

.moments li {
  padding: min(var(--space-4), 3.5vw);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: #fff;
  overflow-wrap: anywhere;
}

.unlucky {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: space-between;
}

.unlucky p {
  display: grid;
}
</style>
