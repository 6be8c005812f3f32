<script setup lang="ts">
import type { RoundPlan } from '../../../shared/engine';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import { trumpWord } from '../../round/wording';

/** A coming round's trump, for the middle of a sentence. */
defineProps<{ trump: RoundPlan['trump'] }>();
</script>

<template>
  <span
    ><SuitIcon v-if="trump && trump !== 'drawn'" :suit="trump" disc decorative /> {{ trumpWord(trump) }}</span
  >
</template>
