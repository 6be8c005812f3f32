<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, warningCost, warningsOf, type PadView } from '../../../shared/engine';
import type { PlayerInfo } from '../../../shared/protocol';
import BaseDialog from '../../components/base/BaseDialog.vue';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { formatChange } from '../../components/sheet/points';
import { useToastsStore } from '../../stores/toasts';
import type { PadQueue } from './pad-queue';
import { nameOf } from './pad-words';
import UnsavedNote from './UnsavedNote.vue';
import WarningCount from './WarningCount.vue';

const props = defineProps<{ players: readonly PlayerInfo[]; pad: PadView; queue: PadQueue }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const toasts = useToastsStore();
const isSending = ref(false);

const seats = computed(() =>
  props.pad.seating.map((player) => {
    const count = warningsOf(props.pad.adjustments, player);
    return { player, count, cost: warningCost(props.pad.rules.scoring, count + 1) };
  }),
);

async function warn(player: number, cost: number): Promise<void> {
  if (isSending.value) return;
  isSending.value = true;
  const name = nameOf(props.players, player);
  const refusal = await props.queue.write({ type: 'warn', player });
  isSending.value = false;
  if (refusal) return;
  toasts.show(
    cost > 0 ? t('pad.warn.paid', { name, points: t('round.points', cost) }) : t('pad.warn.given', { name }),
  );
  emit('close');
}
</script>

<template>
  <BaseDialog :title="t('pad.warn.title')" size="small" @close="emit('close')">
    <div class="stack">
      <p class="soft">
        {{ t('pad.warn.rule', { points: t('round.points', pad.rules.scoring.secondWarning) }) }}
      </p>
      <UnsavedNote :queue="queue" />
      <ul class="plain-list">
        <li v-for="{ player, count, cost } in seats" :key="player">
          <button type="button" @click="warn(player, cost)">
            <PlayerMark :player="at(players, player)" />
            <bdi>{{ at(players, player).name }}</bdi>
            <WarningCount :count="count" />
            <b v-if="cost > 0">{{ formatChange(-cost) }}</b>
          </button>
        </li>
      </ul>
    </div>
  </BaseDialog>
</template>

<style scoped>
li + li {
  margin-top: 6px;
}

button {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  width: 100%;
  min-height: 52px;
  padding-inline: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--tint);
  font-weight: 620;
}

bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

b {
  margin-left: auto;
  color: var(--bad);
}

@media (hover: hover) {
  button:hover {
    background: var(--tint-strong);
  }
}
</style>
