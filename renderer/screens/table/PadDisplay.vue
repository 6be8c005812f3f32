<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, isForeheadRound } from '../../../shared/engine';
import { waitMs, type Snapshot } from '../../../shared/protocol';
import { useElapsed } from '../../components/base/timing';
import NameInText from '../../components/NameInText.vue';
import RoundStage from './RoundStage.vue';
import StandingsStage from './StandingsStage.vue';

/** The table display while the pad keeps the score: the standings, then what to deal, then the bids. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();

/** Real cards must be gathered and shuffled, so the standings can stay longer than between dealt rounds. */
const STANDINGS_HOLDS = 2;

const round = computed(() => snapshot.pad?.round ?? null);
const isUnbid = computed(() => round.value !== null && !round.value.hasBid.includes(true));
const nameOf = (player: number): string => at(snapshot.players, player).name;

const isJustScored = ref(false);
watch([() => round.value?.index ?? 0, isUnbid, () => round.value?.trump], ([index], [before]) => {
  isJustScored.value = index > before && isUnbid.value;
});
const isSeen = useElapsed(() =>
  isJustScored.value ? STANDINGS_HOLDS * waitMs('round', snapshot.table.pace) : null,
);
</script>

<template>
  <StandingsStage v-if="isJustScored && !isSeen" :snapshot="snapshot" />
  <RoundStage v-else-if="round" :round="round" :snapshot="snapshot">
    <template v-if="isUnbid" #default>
      <p class="call-title">{{ t('pad.display.deal', { cards: t('common.cards', round.cards) }) }}</p>
      <p v-if="isForeheadRound(snapshot.table.rules, round.cards)" class="call-note">
        {{ t('pad.ask.forehead') }}
      </p>
      <p class="call-line"><NameInText text="table.deals" :name="nameOf(round.dealer)" /></p>
      <p v-if="round.leader !== null" class="call-note">
        <NameInText text="round.leads" :name="nameOf(round.leader)" />
      </p>
    </template>
  </RoundStage>
</template>
