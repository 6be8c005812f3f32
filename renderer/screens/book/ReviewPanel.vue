<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { nextTick, shallowRef, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ReplayPosition } from '../../../shared/analysis/replay';
import type { Snapshot } from '../../../shared/protocol';
import { reviewProgressSchema, type ReviewProgress } from '../../../shared/protocol/review';
import BaseButton from '../../components/base/BaseButton.vue';
import { useTableStore } from '../../stores/table';
import EmptyNote from './EmptyNote.vue';
import GameReview from './GameReview.vue';
import HandsPanel from './HandsPanel.vue';

defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const replayBox = useTemplateRef('replayBox');
const watching = shallowRef<ReplayPosition | null>(null);
let opener: Element | null = null;

async function ask(): Promise<ReviewProgress | null> {
  const { result } = await table.request({ type: 'review' }, { quiet: true });
  return reviewProgressSchema.safeParse(result).data ?? null;
}

async function replay(position: ReplayPosition): Promise<void> {
  opener = document.activeElement;
  watching.value = position;
  await nextTick();
  replayBox.value?.querySelector('button')?.focus();
}

async function goBack(): Promise<void> {
  watching.value = null;
  await nextTick();
  if (opener instanceof HTMLElement) opener.focus();
}
</script>

<template>
  <EmptyNote v-if="!snapshot.game" :text="t('review.noRounds')" />
  <div v-else :key="snapshot.table.gameId ?? ''">
    <div v-if="watching" ref="replayBox" class="stack">
      <div>
        <BaseButton :icon="ArrowLeft" @click="goBack">{{ t('common.back') }}</BaseButton>
      </div>
      <HandsPanel :snapshot="snapshot" :from="watching" />
    </div>
    <div v-show="!watching">
      <GameReview :ask="ask" :players="snapshot.players" @replay="replay" />
    </div>
  </div>
</template>
