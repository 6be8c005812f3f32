<script setup lang="ts">
import { Play } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { ReplayPosition } from '../../../shared/review/replay';
import type { PlayerReview } from '../../../shared/protocol/review';
import BaseButton from '../../components/base/BaseButton.vue';
import CostlyMove from './CostlyMove.vue';
import { percentText } from './wording';
import WellDone from './WellDone.vue';

defineProps<{ review: PlayerReview }>();
defineEmits<{ replay: [position: ReplayPosition] }>();

const { t } = useI18n();
</script>

<template>
  <div class="stack">
    <template v-if="review.praise.length > 0">
      <h3 class="subheading">{{ t('review.wellDone') }}</h3>
      <WellDone :praise="review.praise" />
    </template>
    <p v-if="review.standInRounds > 0" class="soft">{{ t('review.standIn', review.standInRounds) }}</p>
    <h3 class="subheading">{{ t('review.toLearn') }}</h3>
    <p v-if="review.mistakes.length === 0">{{ t('review.noMistakes') }}</p>
    <ol v-else class="mistakes plain-list">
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
      <p v-for="{ round, bid, tricks, chance } in review.badLuck" :key="round">
        {{ t('review.wasLikely', { round: round + 1, bid, tricks, chance: percentText(chance) }) }}
      </p>
    </template>
    <p class="soft">{{ t('review.method') }}</p>
  </div>
</template>

<style scoped>
.mistakes {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
  gap: var(--space-3);
}

.mistakes li {
  padding: min(var(--space-4), 3.5vw);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: #fff;
  overflow-wrap: anywhere;
}
</style>
