<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { TableResult } from '../../shared/protocol/holiday';
import type { SheetPlayer } from '../components/sheet/sheet-layout';
import NameInText from '../components/NameInText.vue';

const { result = undefined, players } = defineProps<{
  result?: TableResult;
  players: readonly SheetPlayer[];
  you?: number | null;
}>();
const { t } = useI18n();

const winners = computed(() => players.filter((_, player) => result?.winners.includes(player)));
</script>

<template>
  <h1>
    <template v-if="winners.length === 0">{{ t('result.ended') }}</template>
    <template v-else-if="winners.length > 1">{{ t('result.shared') }}</template>
    <template v-else-if="result?.winners[0] === you">{{ t('result.youWon') }}</template>
    <NameInText v-else text="result.won" :name="winners[0]?.name ?? ''" />
  </h1>
</template>
