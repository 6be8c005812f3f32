<script setup lang="ts">
import { Menu, NotebookText, QrCode, X } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { roundOf, waitMs, type Snapshot } from '../../../shared/protocol';
import { useBack } from '../../components/base/back-button';
import BaseButton from '../../components/base/BaseButton.vue';
import { useElapsed } from '../../components/base/timing';
import { usePanelsStore } from '../../stores/panels';
import PadDisplay from './PadDisplay.vue';
import FinaleStage from './FinaleStage.vue';
import JoinStage from './JoinStage.vue';
import LobbyStage from './LobbyStage.vue';
import PauseNotice from './PauseNotice.vue';
import RoundStage from './RoundStage.vue';
import SheetPages from './SheetPages.vue';
import StandingsStage from './StandingsStage.vue';
import { useRemote } from './use-remote';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

/** The part of the hold between rounds that shows the hits and misses. The standings get the rest. */
const SCORE_SHARE = 0.3;

const { t } = useI18n();
const panels = usePanelsStore();
const pages = useTemplateRef('pages');

const stage = computed(() => snapshot.table.stage);
const round = computed(() => roundOf(snapshot));
const opened = ref<'sheet' | 'qr' | null>(null);
const toggle = (page: 'sheet' | 'qr'): void => void (opened.value = opened.value === page ? null : page);
watch(stage, () => (opened.value = null));
useBack(
  () => opened.value !== null,
  () => (opened.value = null),
);
// Nobody sits by the TV to close a page, so it gives way to the reveal.
watch(
  () => snapshot.hold === 'count',
  (isCounting) => isCounting && (opened.value = null),
);

// After the last round the standings would give away what the podium is about to show.
const showsStandings = useElapsed(() =>
  snapshot.hold === 'round' && !snapshot.game?.finished
    ? SCORE_SHARE * waitMs('round', snapshot.table.pace)
    : null,
);

useRemote(useTemplateRef('screen'), {
  turnPage(step) {
    pages.value?.turn(step);
    return opened.value === 'sheet';
  },
  back: () => (opened.value = null),
});
</script>

<template>
  <main ref="screen" class="table-screen">
    <div class="table-screen-stage">
      <SheetPages v-if="opened === 'sheet'" ref="pages" :snapshot="snapshot" />
      <JoinStage v-else-if="opened === 'qr'" :table="snapshot.table" />
      <LobbyStage v-else-if="stage === 'lobby'" :snapshot="snapshot" />
      <FinaleStage v-else-if="stage === 'finished'" :snapshot="snapshot" />
      <StandingsStage v-else-if="showsStandings" :snapshot="snapshot" />
      <PadDisplay v-else-if="snapshot.pad" :snapshot="snapshot" />
      <RoundStage v-else-if="round" :round="round" :snapshot="snapshot" />
      <PauseNotice v-if="snapshot.table.paused && !opened" :snapshot="snapshot" />

      <div class="table-screen-buttons">
        <template v-if="stage !== 'lobby'">
          <BaseButton
            :icon="opened === 'sheet' ? X : NotebookText"
            :label="opened === 'sheet' ? t('common.close') : t('common.panels.sheet')"
            @click="toggle('sheet')"
          />
          <BaseButton
            :icon="opened === 'qr' ? X : QrCode"
            :label="opened === 'qr' ? t('common.close') : t('table.showQr')"
            @click="toggle('qr')"
          />
        </template>
        <BaseButton :icon="Menu" :label="t('common.panels.menu')" @click="panels.open('menu')" />
      </div>
    </div>
  </main>
</template>

<style src="./table-screen.css"></style>
