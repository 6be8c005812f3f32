<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Sheet } from '../../shared/engine';
import type { SheetPlayer } from '../components/sheet/sheet-layout';
import NameInText from '../components/NameInText.vue';

const { sheet, players } = defineProps<{
  sheet: Sheet;
  players: readonly SheetPlayer[];
  you?: number | null;
}>();
const { t } = useI18n();

const winners = computed(() => players.filter((_, player) => sheet.places[player] === 1));
</script>

<template>
  <h1>
    <template v-if="sheet.rows.length === 0">{{ t('result.ended') }}</template>
    <template v-else-if="winners.length > 1">{{ t('result.shared') }}</template>
    <template v-else-if="sheet.places[you ?? -1] === 1">{{ t('result.youWon') }}</template>
    <NameInText v-else text="result.won" :name="winners[0]?.name ?? ''" />
  </h1>
</template>
