<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { legalCards, trickWinner, type Card, type Mode, type Rules, type Suit } from '../../../shared/engine';
import BidHand from '../../components/bids/BidHand.vue';
import RoundLadder from '../../rules/RoundLadder.vue';
import { rulesInWords, type Rounds } from '../../rules/rule-words';
import ScoreExamples from '../../rules/ScoreExamples.vue';
import CardRow, { type ShownCard } from './CardRow.vue';
import GuideStep from './GuideStep.vue';

const props = defineProps<{ rules: Rules; rounds: Rounds; mode: Mode }>();
const { t } = useI18n();
const words = computed(() => rulesInWords(props.rules, props.rounds, props.mode));

const LOW_TO_HIGH: readonly Card[] = ['2C', '6C', 'TC', 'JC', 'QC', 'KC', 'AC'];

/** How many of this table's rounds have a trump. */
const trumpRounds = computed(() => {
  const { plan } = props.rounds;
  const share = plan.filter(({ trump }) => trump !== null).length / plan.length;
  if (share === 1) return props.rules.trump === 'drawn-picture-none' ? 'most' : 'all';
  return share > 0.5 ? 'most' : share > 0 ? 'some' : 'none';
});

const bidExample = computed(() => {
  if (props.rules.hook === 'none') return 'free';
  return props.rules.bidding === 'in-turn' ? 'last' : 'hooked';
});

function trick(cards: readonly Card[], trump: Suit | null): ShownCard[] {
  const winner = trickWinner(cards, trump);
  return cards.map((card, index) => {
    if (index === winner) return { card, note: t('guide.trick.wins'), look: 'lifted' };
    return index === 0 ? { card, note: t('guide.trick.first') } : { card };
  });
}

function handAfter(led: Card, hand: readonly Card[]): ShownCard[] {
  const legal = legalCards(hand, [led]);
  return hand.map((card) =>
    legal.includes(card)
      ? { card, note: t('guide.follow.allowed'), look: 'lifted' }
      : { card, look: 'dimmed' },
  );
}
</script>

<template>
  <GuideStep :title="t('guide.goal.title')" :caption="t('guide.trick.order')">
    <p>{{ t('guide.goal.text') }}</p>
    <template #picture><CardRow :cards="LOW_TO_HIGH.map((card) => ({ card }))" /></template>
  </GuideStep>

  <GuideStep :title="t('guide.trick.title')" :caption="t('guide.trick.caption')">
    <p>{{ t('guide.trick.text') }}</p>
    <template #picture><CardRow :cards="trick(['9H', 'KH', 'AC', '4H'], null)" /></template>
  </GuideStep>

  <GuideStep :title="t('guide.follow.title')" :caption="t('guide.follow.caption')">
    <p>{{ t('guide.follow.text') }}</p>
    <template #picture><CardRow :cards="handAfter('8D', ['7C', '3D', 'QD', 'AS', '5H'])" /></template>
  </GuideStep>

  <GuideStep :title="t('guide.trump.title')" :caption="t('guide.trump.caption')">
    <p>{{ t(`guide.trump.how.${trumpRounds}`) }} {{ t('guide.trump.text') }}</p>
    <p>{{ words.trump }}</p>
    <template #picture><CardRow :cards="trick(['9H', 'KH', 'AH', '3S'], 'S')" /></template>
  </GuideStep>

  <GuideStep :title="t('guide.deal.title')">
    <p>
      {{ t('guide.deal.text') }} {{ rules.nextDealer === 'clockwise' ? t('guide.deal.clockwise') : '' }}
      {{ words.lead }}
    </p>
    <p>{{ words.rounds }}</p>
    <p v-if="rules.decks > 1">{{ t('guide.deal.equalCards') }}</p>
    <template #picture><RoundLadder :plan="rounds.plan" /></template>
  </GuideStep>

  <GuideStep :title="t('guide.bid.title')" :caption="t(`guide.bid.${bidExample}`)">
    <p>{{ t('guide.bid.text') }} {{ words.bids }}</p>
    <p v-if="rules.bidding === 'together'">{{ t('guide.bid.together') }}</p>
    <template #picture>
      <div class="hands">
        <BidHand :bid="1" />
        <BidHand :bid="0" />
        <BidHand v-if="bidExample === 'free'" :bid="2" />
        <BidHand v-else :bid="1" :from="2" />
      </div>
    </template>
  </GuideStep>

  <GuideStep :title="t('guide.score.title')">
    <p>{{ words.points }}</p>
    <p>{{ t('guide.score.tie') }}</p>
    <template #picture><ScoreExamples :scoring="rules.scoring" :mode="mode" /></template>
  </GuideStep>
</template>

<style scoped>
.hands {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em;
  justify-content: space-evenly;
  font-size: 2.4rem;
}
</style>
