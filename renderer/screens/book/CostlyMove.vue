<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Mistake } from '../../../shared/protocol/review';
import { cardName, trumpName } from '../../components/cards/card-names';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import { reasonSentence } from '../../round/hint-words';
import CardFan from './CardFan.vue';
import { percentText } from './wording';

const { mistake } = defineProps<{ mistake: Mistake }>();

const { t } = useI18n();

const seen = computed(() =>
  [
    { label: t('round.onTable'), cards: mistake.trick },
    { label: t('review.onForeheads'), cards: mistake.foreheads },
    { label: t('review.inHand'), cards: mistake.hand },
  ].filter(({ cards }) => cards.length > 0),
);
const choices = computed(() => [
  { ...mistake.played, label: mistake.kind === 'card' ? t('review.played') : t('review.bid') },
  { ...mistake.expert, label: t('review.expert') },
]);
const lesson = computed(() => {
  const { played, expert } = mistake;
  const words = (move: typeof played.move): string =>
    typeof move === 'number' ? String(move) : cardName(move);
  const why = expert.chance > played.chance ? 'safer' : 'richer';
  return t(`review.lesson.${mistake.kind === 'card' ? 'card' : 'bid'}.${why}`, {
    played: words(played.move),
    better: words(expert.move),
  });
});
</script>

<template>
  <div class="costly-move stack">
    <div>
      <h4>
        {{ t('sheet.round', { round: mistake.round + 1 }) }} ·
        {{ t(`review.moment.${mistake.kind}`, { trick: mistake.tricksPlayed + 1 }) }}
      </h4>
      <p class="soft">
        <SuitIcon v-if="mistake.trump" :suit="mistake.trump" decorative />
        {{ trumpName(mistake.trump) }}
        <template v-if="mistake.kind === 'card'">
          · {{ t('review.hadTaken', { bid: mistake.bid, taken: mistake.taken }) }}
        </template>
      </p>
    </div>
    <div v-for="{ label, cards } in seen" :key="label">
      <p class="soft" aria-hidden="true">{{ label }}</p>
      <CardFan :cards="cards" :label="label" :hint="mistake.hint" />
    </div>
    <p class="lesson">{{ lesson }} {{ reasonSentence(mistake.hint) }}</p>
    <div class="choices">
      <div v-for="{ move, chance, label } in choices" :key="label" class="choice">
        <p>
          <span>{{ label }}</span>
          <b>{{ percentText(chance) }}</b>
          <span class="soft">{{ t('review.toHit') }}</span>
        </p>
        <b v-if="typeof move === 'number'" class="move number">{{ move }}</b>
        <PlayingCard v-else class="move" :card="move" />
      </div>
    </div>
    <div class="verdict cluster">
      <p>{{ mistake.hit ? t('review.gotAway') : '' }}</p>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.costly-move {
  --card-width: min(2.75rem, 14vw);

  gap: var(--space-2);
  font-size: var(--text-s);
}

h4,
.lesson {
  font-size: var(--text-m);
}

.choices {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.choice {
  display: flex;
  flex: 1 1 9.5rem;
  flex-direction: row-reverse;
  gap: var(--space-2);
  align-items: center;
  justify-content: flex-end;
  padding: var(--space-2);
  border-radius: var(--radius-s);
  background: var(--tint);
}

.choice:last-child {
  background: #e2f0e4;
}

.choice p {
  display: grid;
  line-height: 1.2;
}

.choice p b {
  font-size: var(--text-l);
}

.choice .soft {
  font-size: var(--text-xs);
}

.move {
  flex: none;
  width: var(--card-width);
}

.number {
  display: grid;
  place-items: center;
  height: var(--card-width);
  border-radius: 50%;
  background: var(--felt);
  color: var(--cream);
  font-size: min(var(--text-l), 7vw);
}

.verdict p {
  flex: 1 1 10rem;
}
</style>
