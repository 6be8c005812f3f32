<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { nextTick, shallowRef, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ReplayPosition } from '../../../shared/review/replay';
import {
  openRoundsSchema,
  reviewProgressSchema,
  type OpenRound,
  type ReviewProgress,
} from '../../../shared/protocol/review';
import BaseButton from '../../components/base/BaseButton.vue';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { useTableStore } from '../../stores/table';
import EmptyNote from './EmptyNote.vue';
import GameReplay from './GameReplay.vue';
import GameReview from './GameReview.vue';
import { useLastGame } from './use-last-game';

const { t } = useI18n();
const table = useTableStore();
const { game, players, problem, load } = useLastGame();
const rounds = shallowRef<readonly OpenRound[]>();
const replayBox = useTemplateRef('replayBox');
const watching = shallowRef<ReplayPosition | null>(null);
let opener: Element | null = null;

async function ask(): Promise<ReviewProgress | null> {
  const { result } = await table.request({ type: 'last-game', part: 'review' }, { quiet: true });
  return reviewProgressSchema.safeParse(result).data ?? null;
}

async function replay(position: ReplayPosition): Promise<void> {
  opener = document.activeElement;
  rounds.value ??= openRoundsSchema.safeParse(
    (await table.request({ type: 'last-game', part: 'rounds' })).result,
  ).data;
  if (!rounds.value) return;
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
  <EmptyNote
    v-if="!game"
    :text="problem ?? t('common.loading')"
    :can-retry="problem !== null"
    @retry="load"
  />
  <div v-else>
    <div v-if="watching && rounds" ref="replayBox" class="stack">
      <div>
        <BaseButton :icon="ArrowLeft" @click="goBack">{{ t('common.back') }}</BaseButton>
      </div>
      <GameReplay :rounds="rounds" :players="players" :from="watching" />
    </div>
    <div v-show="!watching" class="stack">
      <p v-if="table.isShared && table.me" class="subheading">
        <PlayerMark :player="table.me" /> <bdi>{{ table.me.name }}</bdi>
      </p>
      <GameReview :ask="ask" :players="players" @replay="replay" />
    </div>
  </div>
</template>
