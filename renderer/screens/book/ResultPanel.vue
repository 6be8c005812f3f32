<script setup lang="ts">
import { Download, Lightbulb } from '@lucide/vue';
import { useBase64, useMediaQuery } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { buildSheet } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { isolate } from '../../components/base/names';
import { formatPoints } from '../../components/sheet/points';
import { usePanelsStore } from '../../stores/panels';
import { useToastsStore } from '../../stores/toasts';
import EmptyNote from './EmptyNote.vue';
import { drawResult } from './paper/draw-result';
import { paintPng } from './paper/png';
import { fileNameOf, saveFile } from './save-file';
import { useLastGame } from './use-last-game';

defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const panels = usePanelsStore();
const toasts = useToastsStore();
const { game, players, problem, load } = useLastGame();
const picture = shallowRef<Blob>();
// Over plain http a page cannot share. Pressing and holding a picture is the way to an iPhone's Photos.
const { base64: address } = useBase64(picture);
const isTouched = useMediaQuery('(pointer: coarse)');

const description = computed(() => {
  if (!game.value) return '';
  const { rules, results, adjustments } = game.value;
  const { places, totals } = buildSheet(rules.scoring, players.value.length, results, adjustments);
  return players.value
    .map(({ name }, seat) => ({ name, place: places[seat] ?? 0, total: totals[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place)
    .map(({ name, place, total }) => `${place}. ${name} ${formatPoints(total)}`)
    .join(', ');
});

watch(game, async (result) => {
  if (!result) return;
  picture.value = (await paintPng(drawResult(result, players.value))) ?? undefined;
  if (!picture.value) problem.value = t('holiday.picture.failed');
});

async function save(): Promise<void> {
  if (!game.value || !picture.value) return;
  const { title, series = '', startedAt, playedAt = startedAt } = game.value;
  const file = `${fileNameOf({ title: title || series, playedAt })}.png`;
  if ((await saveFile(file, picture.value)) === 'failed') {
    toasts.show(t('book.save.failed', { file: isolate(file) }), 'problem');
  }
}
</script>

<template>
  <EmptyNote v-if="problem" :text="problem" can-retry @retry="load" />
  <EmptyNote v-else-if="!address" :text="t('common.loading')" />
  <div v-else class="result-panel stack">
    <div class="cluster">
      <BaseButton variant="primary" :icon="Download" @click="save">{{
        t('holiday.picture.save')
      }}</BaseButton>
      <BaseButton v-if="snapshot.lastGame?.hasCards" :icon="Lightbulb" @click="panels.open('review')">
        {{ t('common.panels.review') }}
      </BaseButton>
    </div>
    <p v-if="isTouched" class="soft">{{ t('holiday.picture.hold') }}</p>
    <img :src="address" :alt="description" />
  </div>
</template>

<style scoped>
.cluster > * {
  flex: 1 1 auto;
}

img {
  width: 100%;
  max-width: 26rem;
  margin-inline: auto;
  border-radius: var(--radius-m);
  box-shadow: var(--shadow-card);
}
</style>
