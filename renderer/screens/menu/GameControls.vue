<script setup lang="ts">
import { Archive, Flag, Pause, Play, Shuffle, Undo2 } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Request, Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import FoldOut from '../../components/base/FoldOut.vue';
import TableSettings from '../../hosting/TableSettings.vue';
import SeatList from '../../seats/SeatList.vue';
import { withSeatsNow } from '../../seats/seating';
import { usePanelsStore } from '../../stores/panels';
import { useTableStore } from '../../stores/table';
import TakeBackDialog from './TakeBackDialog.vue';

/** What the one who runs the table can do once a game has started. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const panels = usePanelsStore();
const asking = ref<'redeal' | 'end-game' | 'to-lobby' | null>(null);
const isTakingBack = ref(false);
const isPaused = computed(() => snapshot.table.paused === 'host');

// The question was about the round that is now over.
watch(
  () => snapshot.game?.round?.deal,
  () => asking.value === 'redeal' && (asking.value = null),
);

async function send(request: Request): Promise<void> {
  asking.value = null;
  const { error } = await table.request(request);
  if (!error) panels.close();
}
</script>

<template>
  <section class="stack">
    <h3>{{ t('menu.run.title') }}</h3>
    <div v-if="snapshot.table.stage === 'playing'" class="cluster actions">
      <BaseButton
        :icon="isPaused ? Play : Pause"
        variant="primary"
        @click="send({ type: 'pause', paused: !isPaused })"
      >
        {{ isPaused ? t('app.resume') : t('menu.run.pause') }}
      </BaseButton>
      <BaseButton v-if="snapshot.game && snapshot.table.takeBacks" :icon="Undo2" @click="isTakingBack = true">
        {{ t('takeBack.manage.title') }}
      </BaseButton>
      <BaseButton
        v-if="snapshot.game"
        :icon="Shuffle"
        :disabled="snapshot.game.round?.phase === 'done'"
        @click="asking = 'redeal'"
      >
        {{ t('menu.run.redeal.action') }}
      </BaseButton>
      <BaseButton :icon="Flag" @click="asking = 'end-game'">{{ t('menu.run.end-game.action') }}</BaseButton>
      <BaseButton :icon="Archive" @click="asking = 'to-lobby'">{{
        t('menu.run.to-lobby.action')
      }}</BaseButton>
    </div>
    <FoldOut :title="t('lobby.players')" :note="t('menu.run.playersNote')">
      <SeatList :snapshot="withSeatsNow(snapshot)" />
    </FoldOut>
    <FoldOut :title="t('lobby.settings.title')" :note="t('menu.run.settingsNote')">
      <TableSettings :snapshot="withSeatsNow(snapshot)" />
    </FoldOut>
    <TakeBackDialog
      v-if="isTakingBack"
      :snapshot="snapshot"
      @done="isPaused ? send({ type: 'pause', paused: false }) : panels.close()"
      @close="isTakingBack = false"
    />
    <ConfirmDialog
      v-if="asking"
      :title="t(`menu.run.${asking}.question`)"
      :action="t(`menu.run.${asking}.action`)"
      @confirm="send({ type: asking })"
      @close="asking = null"
    >
      {{ t(`menu.run.${asking}.effect`) }}
    </ConfirmDialog>
  </section>
</template>

<style scoped>
.actions > * {
  flex: 1 1 11rem;
}
</style>
