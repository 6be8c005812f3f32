<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  hasVariant,
  schedule,
  STANDARD_RULES,
  toggleVariant,
  type Card,
  type Variant,
  type Rules,
} from '../../../shared/engine';
import RoundLadder from '../../rules/RoundLadder.vue';
import { ALL_VARIANTS, norwegianName } from '../../rules/rule-words';
import CardRow from './CardRow.vue';
import GuideStep from './GuideStep.vue';

const { rules } = defineProps<{ rules: Rules; players: number }>();
const { t } = useI18n();

/** The other variants change the rounds, and are pictured by them. */
const pictures = computed((): Partial<Record<Variant, readonly (Card | null)[]>> => ({
  'drawn-trump': [null, '7D'],
  'drawn-picture-none': ['JS', 'QH', 'KC'],
  forehead: ['5C', null, 'KD'],
  markers: (rules.twosAsMarkers ? rules : STANDARD_RULES).trumpOrder.flatMap((suit): Card[] =>
    suit ? [`2${suit}`] : [],
  ),
}));
</script>

<template>
  <p class="intro">{{ t('guide.variants.intro') }}</p>
  <GuideStep
    v-for="variant in ALL_VARIANTS"
    :key="variant"
    :title="t(`rules.variants.${variant}`)"
    :norwegian-title="norwegianName(variant)"
    :badge="hasVariant(rules, variant) ? t('guide.variants.inUse') : undefined"
  >
    <p>{{ t(`guide.variants.${variant}`) }}</p>
    <template #picture>
      <CardRow v-if="pictures[variant]" :cards="pictures[variant].map((card) => ({ card }))" />
      <RoundLadder v-else :plan="schedule(toggleVariant(STANDARD_RULES, variant), players)" />
    </template>
  </GuideStep>
  <GuideStep :title="t('guide.house.title')">
    <p>{{ t('guide.house.text') }}</p>
  </GuideStep>
</template>

<style scoped>
.intro {
  padding-top: var(--space-4);
}
</style>
