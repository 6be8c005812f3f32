<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { STANDARD_RULES } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import RoundLadder from '../../rules/RoundLadder.vue';
import { missInWords, roundsAt, rulesName } from '../../rules/rule-words';
import RulesList from '../../rules/RulesList.vue';
import GuideStep from './GuideStep.vue';
import HowToPlay from './HowToPlay.vue';
import VariantGuide from './VariantGuide.vue';

const props = defineProps<{ snapshot: Snapshot | null }>();
const { t } = useI18n();

const PARTS = ['play', 'table', 'variants', 'questions', 'tips'] as const;
const TIPS = ['sum', 'trumps', 'aces', 'zero'] as const;

const part = ref<(typeof PARTS)[number]>('play');
const parts = computed(() => PARTS.map((value) => ({ value, label: t(`guide.parts.${value}`) })));
const rules = computed(() => props.snapshot?.table.rules ?? STANDARD_RULES);
const mode = computed(() => props.snapshot?.table.mode ?? 'cards');
const rounds = computed(() => roundsAt(props.snapshot));

const answers = computed(() => {
  const { hook, scoring } = rules.value;
  return {
    addUp: t(`guide.questions.addUp.${hook === 'none' ? 'free' : 'answer'}`),
    tooMany: `${t('guide.questions.tooMany.answer')} ${missInWords(scoring)}`,
    mustTrump: t('guide.questions.mustTrump.answer'),
    zero: t('guide.questions.zero.answer', { zeroBid: scoring.zeroBid }),
    names: t('guide.questions.names.answer'),
    many: t('guide.questions.many.answer'),
  };
});
</script>

<template>
  <div class="rules-page">
    <SegmentedChoice v-model="part" :label="t('guide.parts.label')" :options="parts" hide-label />
    <HowToPlay v-if="part === 'play'" :rules="rules" :rounds="rounds" :mode="mode" />
    <GuideStep v-else-if="part === 'table'" :title="rulesName(snapshot?.table ?? { rules })">
      <RulesList :rules="rules" :rounds="rounds" :mode="mode" />
      <template #picture><RoundLadder :plan="rounds.plan" /></template>
    </GuideStep>
    <VariantGuide v-else-if="part === 'variants'" :rules="rules" :players="rounds.seated" />
    <template v-else-if="part === 'questions'">
      <GuideStep
        v-for="(answer, question) in answers"
        :key="question"
        :title="t(`guide.questions.${question}.ask`)"
      >
        <p>{{ answer }}</p>
      </GuideStep>
    </template>
    <template v-else>
      <GuideStep v-for="tip in TIPS" :key="tip" :title="t(`guide.tips.${tip}.title`)">
        <p>{{ t(`guide.tips.${tip}.text`) }}</p>
      </GuideStep>
    </template>
  </div>
</template>

<style scoped>
/* The dialog keeps its height, so the choice of part stays under the finger. */
.rules-page {
  min-height: var(--window-height);
}
</style>
