<script setup lang="ts">
import type { Suit } from '../../../shared/engine';
import { suitName } from './card-names';
import { useDeckStyle } from './deck-style';
import { SUIT_PATHS, suitColour } from './suits';

defineProps<{
  suit: Suit;
  /** Brings its own cream disc, for use on felt. */
  disc?: boolean;
  /** The text beside it already names the suit. */
  decorative?: boolean;
}>();

const deck = useDeckStyle();
</script>

<template>
  <svg
    class="suit-icon"
    :viewBox="disc ? '-15 -15 30 30' : '-11 -11 22 22'"
    :role="decorative ? undefined : 'img'"
    :aria-label="decorative ? undefined : suitName(suit)"
    :aria-hidden="decorative || undefined"
    :data-suit="suit"
  >
    <circle v-if="disc" r="15" fill="#fbf7ee" />
    <path :d="SUIT_PATHS[suit]" :fill="suitColour(suit, deck.fourColour)" />
  </svg>
</template>

<style>
:where(.suit-icon) {
  display: inline-block;
  flex: none;
  width: 1em;
  height: 1em;
  vertical-align: -0.14em;
}
</style>
