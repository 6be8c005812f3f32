<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { schedule, sum, type Mode, type WholeRules } from '../../shared/engine';
import RoundLadder from './RoundLadder.vue';
import { lengthInWords } from './rule-words';
import ScoreExamples from './ScoreExamples.vue';

const props = defineProps<{ rules: WholeRules; players: number; mode: Mode }>();
const { t } = useI18n();
const plan = computed(() => schedule(props.rules, props.players));
const hands = computed(() => plan.value.map(({ cards }) => cards));
</script>

<template>
  <section class="rules-preview stack" :aria-label="t('picker.preview')">
    <div role="status">
      <p class="length">{{ lengthInWords(rules, players, mode) }}</p>
      <p class="soft">{{ t('picker.forPlayers', { players, tricks: sum(hands) }) }}</p>
    </div>
    <RoundLadder :plan="plan" />
    <ScoreExamples :scoring="rules.scoring" />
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
