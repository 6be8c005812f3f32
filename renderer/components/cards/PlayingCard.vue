<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Card } from '../../../shared/engine';
import { cardName } from './card-names';
import { BACK_PICTURE, facePicture } from './card-picture';
import { courtFigure, loadCourtFigures } from './court-figures';
import { useDeckStyle } from './deck-style';

/** One image, as wide as CSS makes it. */
const { card, small, trump } = defineProps<{
  /** Null shows the back. */
  card: Card | null;
  /** Something around it already names the card. */
  decorative?: boolean;
  /** For a card that is small or overlapped: a very large index, and one suit in place of the pips. */
  small?: boolean;
  /** Draws the trump mark. */
  trump?: boolean;
}>();

/** Where the figure lies behind the picture's window. */
const FIGURE_BOX = { large: 'center / 70% 78.6%', small: '109% 169% / 72% 81.4%' } as const;

const { t } = useI18n();
const deck = useDeckStyle();
const figure = computed(() => card && courtFigure(card));
const picture = computed(() => {
  if (!card) return BACK_PICTURE;
  const { fourColour, cardLetters } = deck;
  return facePicture(card, {
    fourColour,
    cardLetters,
    isSmall: small,
    isTrump: trump,
    hasFigure: Boolean(figure.value),
  });
});

if (card) loadCourtFigures();
</script>

<template>
  <img
    class="playing-card"
    :src="picture"
    :alt="decorative ? '' : card ? cardName(card) : t('cards.faceDown')"
    width="100"
    height="140"
    draggable="false"
    :style="
      figure
        ? { background: `url(${figure}) ${FIGURE_BOX[small ? 'small' : 'large']} no-repeat #fbf7ee` }
        : undefined
    "
    :data-card="card ?? 'back'"
  />
</template>

<style>
:where(.playing-card) {
  display: block;
  width: 100%;
  height: auto;
  border-radius: 8% / 5.7%;
  box-shadow: 0 1px 3px rgb(0 0 0 / 40%);
  forced-color-adjust: none;
  /* A long press on an image would open the browser's menu. */
  pointer-events: none;
  -webkit-user-select: none;
  user-select: none;
}
</style>
