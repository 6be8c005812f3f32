<script setup lang="ts">
import { computed, onMounted } from 'vue';
import { useI18n } from 'vue-i18n';
import { rankOf, suitOf, type Card } from '../../../shared/engine';
import { cardName } from './card-names';
import CardBack from './CardBack.vue';
import { courtFigure, loadCourtFigures } from './court-figures';
import { useDeckStyle } from './deck-style';
import { cornerIndex, cornerOf, pipTransforms } from './face';
import { SUIT_PATHS, suitColour } from './suits';

const props = defineProps<{
  /** Null shows the back. */
  card: Card | null;
  /** Something around it already names the card. */
  decorative?: boolean;
  /** Too small for pips to be made out: the rank and the suit take their room. */
  small?: boolean;
}>();

/** The figure's frame steps around the two corner indices. */
const FRAME = 'M-19-55H35V11H19V55H-35V-11H-19Z';
const CORNER_PAPER = 'M-36-56H-19V-11H-36ZM36 56H19V11H36Z';

const { t } = useI18n();
const deck = useDeckStyle();

const face = computed(() => {
  if (!props.card) return null;
  const suit = suitOf(props.card);
  return {
    index: cornerIndex(rankOf(props.card), deck.cardLetters),
    corner: cornerOf(rankOf(props.card)),
    path: SUIT_PATHS[suit],
    colour: suitColour(suit, deck.fourColour),
    pips: pipTransforms(rankOf(props.card)),
    figure: courtFigure(props.card),
  };
});
const label = computed(() => (props.card ? cardName(props.card) : t('cards.faceDown')));

onMounted(loadCourtFigures);
</script>

<template>
  <svg
    class="playing-card"
    viewBox="-50 -70 100 140"
    :role="decorative ? undefined : 'img'"
    :aria-label="decorative ? undefined : label"
    :aria-hidden="decorative || undefined"
    :data-card="card ?? 'back'"
  >
    <rect x="-49.5" y="-69.5" width="99" height="139" rx="8" fill="#fbf7ee" stroke="#a9a08b" />
    <g v-if="face && small" class="playing-card-small" :fill="face.colour">
      <text
        x="-24"
        y="-26"
        :textLength="face.index.length > 1 ? 44 : undefined"
        lengthAdjust="spacingAndGlyphs"
      >
        {{ face.index }}
      </text>
      <path :d="face.path" transform="translate(17 -44) scale(1.7)" />
      <image
        v-if="face.figure"
        :href="face.figure"
        x="-40"
        y="-16"
        width="80"
        height="80"
        preserveAspectRatio="xMidYMin slice"
      />
      <path v-else :d="face.path" transform="translate(0 32) scale(2.7)" />
    </g>
    <g v-else-if="face" :fill="face.colour">
      <template v-if="face.figure">
        <image :href="face.figure" x="-35" y="-55" width="70" height="110" preserveAspectRatio="none" />
        <path :d="CORNER_PAPER" fill="#fbf7ee" />
        <path :d="FRAME" fill="none" :stroke="face.colour" stroke-width="0.8" />
      </template>
      <template v-else>
        <path v-for="pip in face.pips" :key="pip" :d="face.path" :transform="pip" />
      </template>
      <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn}) translate(${face.corner.x} 0)`">
        <text y="-39" :textLength="face.index.length > 1 ? 23 : undefined" lengthAdjust="spacingAndGlyphs">
          {{ face.index }}
        </text>
        <path
          :d="face.path"
          :transform="`translate(0 -35) scale(${face.corner.suitScale}) translate(0 11)`"
        />
      </g>
    </g>
    <CardBack v-else />
  </svg>
</template>

<style>
:where(.playing-card) {
  display: block;
  width: 100%;
  height: auto;
  aspect-ratio: 5 / 7;
  border-radius: 8% / 5.7%;
  box-shadow: 0 1px 4px rgb(0 0 0 / 35%);
  direction: ltr;
  forced-color-adjust: none;
  -webkit-user-select: none;
  user-select: none;
}

[data-undealt] {
  display: none;
}

.playing-card text {
  font-size: 34px;
  font-variant-numeric: normal;
  font-weight: 700;
  letter-spacing: -1px;
  text-anchor: middle;

  /* Otherwise the text is laid out anew, in a new font, for every size that a flying card has. */
  text-rendering: geometricPrecision;
}

.playing-card-small text {
  font-size: 50px;
}
</style>
