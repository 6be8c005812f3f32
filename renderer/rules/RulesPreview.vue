<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  checkRules,
  largestHand,
  MAX_DECKS,
  schedule,
  sum,
  type Mode,
  type Rules,
} from '../../shared/engine';
import RoundLadder from './RoundLadder.vue';
import { lengthInWords } from './rule-words';
import ScoreExamples from './ScoreExamples.vue';

const props = defineProps<{ rules: Rules; players: number; mode: Mode }>();
const { t } = useI18n();
const plan = computed(() => schedule(props.rules, props.players));
const hands = computed(() => plan.value.map(({ cards }) => cards));
const needsPad = computed(() => checkRules(props.rules, props.players, props.mode) === 'decks-need-pad');

/** What the ladder of cards cannot show. */
const notes = computed(() => {
  const { rules, players, mode } = props;
  const most = largestHand(rules, players);
  const isCapped = rules.hands?.some((cards) => cards > most);
  return [
    rules.decks > 1 && t('rules.rows.decks.sentence', { n: rules.decks }),
    isCapped && t('rules.ladder.shrunk', { players, most }),
    isCapped && mode === 'pad' && rules.decks < MAX_DECKS && t('picker.moreDecks'),
    rules.nextDealer === 'worst-miss' && `${t('rules.rows.nextDealer.brief.worst-miss')}.`,
  ]
    .filter(Boolean)
    .join(' ');
});
</script>

<template>
  <section class="rules-preview stack" :aria-label="t('picker.preview')">
    <div role="status">
      <p class="length">{{ lengthInWords(rules, players, mode) }}</p>
      <p class="soft">{{ t('picker.forPlayers', { players, tricks: sum(hands) }) }}</p>
      <p v-if="notes" class="soft">{{ notes }}</p>
      <p v-if="needsPad" class="problem-text">{{ t('errors.decks-need-pad') }}</p>
    </div>
    <RoundLadder :plan="plan" />
    <ScoreExamples :scoring="rules.scoring" :mode="mode" />
  </section>
</template>

<style scoped>
.rules-preview {
  padding: var(--space-3);
  border-radius: var(--radius-m);
  background: var(--tint);
}

.length {
  font-size: var(--text-l);
  font-weight: 720;
}
</style>
