<script setup lang="ts">
import { ArrowLeft, Trophy } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ReplayPosition } from '../../../shared/review/replay';
import type { ReviewProgress } from '../../../shared/protocol/review';
import BaseButton from '../../components/base/BaseButton.vue';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import RaceChart from '../../components/sheet/RaceChart.vue';
import ScoreSheet from '../../components/sheet/ScoreSheet.vue';
import { fitsWide } from '../../components/sheet/sheet-layout';
import UnbalancedNote from '../../components/sheet/UnbalancedNote.vue';
import { useEmSize } from '../../components/use-em-size';
import { askBook } from './ask-book';
import { useBookStore } from './book-store';
import BookWaiting from './BookWaiting.vue';
import GameActions from './GameActions.vue';
import GameReplay from './GameReplay.vue';
import GameReview from './GameReview.vue';
import GameWriting from './GameWriting.vue';
import { useBookQuery } from './use-book';
import { countingText, factsOf, outcomeText, rulesText, titleText, winnersOf } from './wording';

type View = 'sheet' | 'race' | 'replay' | 'review';

const { id } = defineProps<{ id: string }>();

const { t } = useI18n();
const book = useBookStore();
const size = useEmSize(useTemplateRef('page'));
const heading = useTemplateRef('heading');
const { result: opened, failure } = useBookQuery(() => ({ type: 'game', game: id }));
const view = ref<View>('sheet');
const replayFrom = shallowRef<ReplayPosition>();

const players = computed(() => opened.value?.game.players ?? []);
const views = computed(() => {
  const offered: View[] = ['sheet'];
  if (opened.value?.game.roundsDone) offered.push('race');
  if (opened.value?.rounds.length) offered.push('replay', 'review');
  return offered.map((value) => ({ value, label: t(`book.views.${value}`) }));
});

watch(heading, () => heading.value?.focus());

async function askForReview(): Promise<ReviewProgress | null> {
  const answer = await askBook({ type: 'review', game: id, seat: null });
  return answer.ok ? answer.result : null;
}

function replay(position: ReplayPosition): void {
  replayFrom.value = position;
  view.value = 'replay';
  heading.value?.focus();
}
</script>

<template>
  <div ref="page" class="stack">
    <div class="head">
      <BaseButton :icon="ArrowLeft" :label="t('common.back')" @click="book.open(null)" />
      <div v-if="opened" class="about">
        <h3 ref="heading" tabindex="-1">
          <bdi>{{ titleText(opened.game) }}</bdi>
        </h3>
        <p class="soft">{{ factsOf(opened.game).join(' · ') }}</p>
        <p v-if="countingText(opened.game)">{{ countingText(opened.game) }}</p>
        <UnbalancedNote :rounds="opened.game.unbalanced" />
      </div>
      <p v-if="opened?.game.roundsDone" class="outcome">
        <Trophy
          v-if="opened.game.status === 'counts' && winnersOf(opened.game).length > 0"
          :size="22"
          aria-hidden="true"
        />
        {{ outcomeText(opened.game) }}
      </p>
    </div>
    <BookWaiting v-if="!opened" :failure="failure" />
    <template v-else>
      <div class="tools cluster">
        <SegmentedChoice
          v-if="views.length > 1"
          v-model="view"
          hide-label
          :label="t('book.show')"
          :options="views"
        />
        <GameActions :opened="opened" :players="players" />
      </div>
      <GameWriting v-if="view === 'sheet'" :game="opened.game" />
      <RaceChart v-if="view === 'race'" class="race" :sheet="opened.sheet" :players="players" />
      <GameReplay
        v-else-if="view === 'replay'"
        :rounds="opened.rounds"
        :players="players"
        :from="replayFrom"
      />
      <GameReview v-else-if="view === 'review'" :ask="askForReview" :players="players" @replay="replay" />
      <ScoreSheet
        v-else
        class="sheet"
        :sheet="opened.sheet"
        :players="players"
        :plan="opened.game.state === 'unfinished' ? opened.plan : undefined"
        :flagged="opened.game.unbalanced"
        :wide="fitsWide(opened.sheet, size.width)"
      />
      <p v-if="view === 'sheet'" class="soft">{{ rulesText(opened.game) }}</p>
    </template>
  </div>
</template>

<style scoped>
.head {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-3);
  align-items: center;
  overflow-wrap: anywhere;
}

.about {
  flex: 1 1 12rem;
}

h3 {
  font-size: var(--text-xl);
}

.outcome {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  color: var(--accent);
  font-weight: 650;
}

.tools {
  justify-content: space-between;
}

.race {
  height: max(17em, min(90vw, var(--window-height) - 17.5rem));
}

.sheet {
  max-height: max(24rem, var(--window-height) - 18rem);
  font-size: 1rem;
}

@media (max-height: 480px), (max-width: 560px) {
  h3 {
    font-size: var(--text-l);
  }
}

@media (max-width: 560px) {
  .tools > * {
    flex: 1 1 100%;
  }

  .tools :deep(.segment) {
    padding-inline: 0.3em;
  }

  .sheet {
    margin-inline: calc(-1 * var(--gutter, 0px));
  }
}

@media (max-width: 360px) {
  .tools,
  .tools :deep(.segment) {
    font-size: var(--text-xs);
  }
}
</style>
