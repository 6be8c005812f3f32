<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { RoundPlan } from '../../../shared/engine';
import { useCardNames } from '../../components/cards/card-names';
import SuitIcon from '../../components/cards/SuitIcon.vue';

/** A coming round's trump, for the middle of a sentence. */
defineProps<{ trump: RoundPlan['trump'] }>();
const { t } = useI18n();
const { suitName } = useCardNames();
</script>

<template>
  <span v-if="trump === 'drawn'">{{ t('table.drawnTrump') }}</span>
  <span v-else-if="trump"><SuitIcon :suit="trump" disc decorative /> {{ suitName(trump) }}</span>
  <span v-else>{{ t('table.noTrump') }}</span>
</template>
