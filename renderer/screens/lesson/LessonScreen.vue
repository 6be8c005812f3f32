<script setup lang="ts">
import { ChevronRight, X } from '@lucide/vue';
import { computed, onScopeDispose, ref, shallowRef, useTemplateRef, watch, type Component } from 'vue';
import { useI18n } from 'vue-i18n';
import { at } from '../../../shared/engine';
import { checkName } from '../../../shared/protocol';
import type { Coach } from '../../round/coach';
import { useLessonStore } from '../../stores/lesson';
import { usePreferencesStore } from '../../stores/preferences';
import { useTableStore } from '../../stores/table';
import { endingPages } from './ending';
import { openLessonTable, type LessonTable } from './lesson-table';
import LessonPage from './LessonPage.vue';
import { ROUNDS } from './script';
import { awaitsReader, objectionTo, instructionAt } from './steps';

/** `hand` is the screen that games are played on. */
defineProps<{ hand: Component }>();

const { t } = useI18n();
const table = useTableStore();
const lesson = useLessonStore();
const preferences = usePreferencesStore();

const own = shallowRef<LessonTable | null>(null);
const snapshot = computed(() => own.value?.snapshot.value ?? null);
const coach = computed<Coach | null>(() => {
  const now = snapshot.value;
  if (!now?.game?.round || now.table.stage !== 'playing') return null;
  const { index } = now.game.round;
  const topic = t(`lesson.rounds.${at(ROUNDS, index).topic}.title`);
  return {
    title: t('lesson.heading', { round: index + 1, rounds: ROUNDS.length, topic }),
    sentence: instructionAt(now, preferences.cardLetters),
    objection: (move) => objectionTo(now, move, preferences.cardLetters),
  };
});

const pagesRead = ref(0);
// The host may change the rules while these are being read.
const pages = computed(() => endingPages(table.snapshot));
const isLastPage = computed(() => pagesRead.value >= pages.value.length - 1);
const page = computed(() => at(pages.value, Math.min(pagesRead.value, pages.value.length - 1)));

function begin(): void {
  const name = table.me?.name ?? preferences.name;
  own.value = openLessonTable(
    checkName(name, []) ? t('desktop.soloName') : name,
    table.me?.face ?? preferences.face ?? undefined,
  );
  table.practiseAt(own.value);
}

const next = useTemplateRef('next');
watch(next, (button) => button?.focus({ preventScroll: true }), { flush: 'post' });

onScopeDispose(() => {
  table.practiseAt(null);
  own.value?.close();
});
</script>

<template>
  <LessonPage
    v-if="!snapshot"
    :title="t('lesson.welcome.title')"
    :text="t('lesson.welcome.text')"
    :action="t('lesson.welcome.begin')"
    @next="begin"
    @leave="lesson.close"
  />
  <component :is="hand" v-else-if="coach" :snapshot="snapshot" :coach="coach">
    <template #buttons>
      <button type="button" class="icon-button" :aria-label="t('lesson.leave.label')" @click="lesson.close">
        <X aria-hidden="true" />
        <span>{{ t('lesson.leave.caption') }}</span>
      </button>
    </template>
    <template #actions>
      <button
        v-if="awaitsReader(snapshot)"
        ref="next"
        type="button"
        class="icon-button lesson-next"
        @click="own?.goOn"
      >
        <ChevronRight aria-hidden="true" />
        <span>{{ t('lesson.next') }}</span>
      </button>
    </template>
  </component>
  <LessonPage
    v-else
    v-bind="page"
    :action="t(isLastPage ? 'common.done' : 'lesson.next')"
    @next="isLastPage ? lesson.close() : pagesRead++"
    @leave="lesson.close"
  />
</template>
