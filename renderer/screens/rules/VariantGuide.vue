<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import {
  hasVariant,
  schedule,
  STANDARD_RULES,
  toggleVariant,
  type Card,
  type Rules,
  type Variant,
} from '../../../shared/engine';
import RoundLadder from '../../rules/RoundLadder.vue';
import { ALL_VARIANTS } from '../../rules/rule-words';
import CardRow from './CardRow.vue';
import GuideStep from './GuideStep.vue';

defineProps<{ rules: Rules; players: number }>();
const { t } = useI18n();

/** The other variants change the rounds, and are pictured by them. */
const PICTURES: Partial<Record<Variant, readonly (Card | null)[]>> = {
  'drawn-trump': [null, '7D'],
  'drawn-picture-none': ['JS', 'QH', 'KC'],
  forehead: ['5C', null, 'KD'],
  markers: ['2C', '2D', '2H', '2S'],
};
</script>

<template>
  <p class="intro">{{ t('guide.variants.intro') }}</p>
  <GuideStep
    v-for="variant in ALL_VARIANTS"
    :key="variant"
    :title="t(`rules.variants.${variant}`)"
    title-lang="nb"
    :badge="hasVariant(rules, variant) ? t('guide.variants.inUse') : undefined"
  >
    <p>{{ t(`guide.variants.${variant}`) }}</p>
    <template #picture>
      <CardRow v-if="PICTURES[variant]" :cards="PICTURES[variant].map((card) => ({ card }))" />
      <RoundLadder v-else :plan="schedule(toggleVariant(STANDARD_RULES, variant), players)" />
    </template>
  </GuideStep>
</template>

<style scoped>
.intro {
  padding-top: var(--space-4);
}
</style>
