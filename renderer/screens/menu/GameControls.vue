<script setup lang="ts">
import { Archive, Flag, Shuffle, Undo2 } from '@lucide/vue';
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { RoundView } from '../../../shared/engine';
import type { PlayerInfo, Request, TableInfo, TakeBackOffer } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import ConfirmDialog from '../../components/base/ConfirmDialog.vue';
import { usePanelsStore } from '../../stores/panels';
import { useTableStore } from '../../stores/table';
import TakeBackDialog from './TakeBackDialog.vue';

/** The menu's page for going back in a game, or stopping it. `round` is that of a dealt game. */
const { round } = defineProps<{
  table: TableInfo;
  players: readonly PlayerInfo[];
  round: RoundView | null | undefined;
  lastCard: TakeBackOffer | undefined;
}>();

const { t } = useI18n();
const store = useTableStore();
const panels = usePanelsStore();
const asking = ref<'redeal' | 'end-game' | 'to-lobby' | null>(null);
const isTakingBack = ref(false);

// The question was about the round that is now over.
watch(
  () => round?.deal,
  () => asking.value === 'redeal' && (asking.value = null),
);

async function send(request: Request): Promise<void> {
  asking.value = null;
  const { error } = await store.request(request);
  if (!error) panels.close();
}
</script>

<template>
  <template v-if="table.mode === 'cards'">
    <BaseButton v-if="table.takeBacks" :icon="Undo2" @click="isTakingBack = true">
      {{ t('takeBack.manage.title') }}
    </BaseButton>
    <BaseButton :icon="Shuffle" :disabled="round?.phase === 'done'" @click="asking = 'redeal'">
      {{ t('menu.run.redeal.action') }}
    </BaseButton>
  </template>
  <BaseButton :icon="Flag" @click="asking = 'end-game'">{{ t('menu.run.end-game.action') }}</BaseButton>
  <BaseButton :icon="Archive" @click="asking = 'to-lobby'">{{ t('menu.run.to-lobby.action') }}</BaseButton>
  <TakeBackDialog
    v-if="isTakingBack"
    :offer="lastCard"
    :players="players"
    :is-paused="table.paused === 'host'"
    @done="table.paused === 'host' ? send({ type: 'pause', paused: false }) : panels.close()"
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
</template>
