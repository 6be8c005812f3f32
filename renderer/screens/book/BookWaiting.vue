<script setup lang="ts">
import { useTimeoutPoll } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { askBook, type BookFailure } from './ask-book';
import { useBookStore } from './book-store';
import EmptyNote from './EmptyNote.vue';
import { failureText } from './wording';
import WorkProgress from './WorkProgress.vue';

/** Stands in for an answer that has not come: the reason, or how far the book is in reading its files. */
const { failure } = defineProps<{ failure: BookFailure | null }>();

const { t } = useI18n();
const book = useBookStore();
const progress = shallowRef({ done: 0, total: 0 });

/** Most answers come sooner, and a bar that flashes by would only disturb. */
const INTERVAL_MS = 300;

const { pause, resume } = useTimeoutPoll(async () => {
  const answer = await askBook({ type: 'progress' });
  if (answer.ok) progress.value = answer.result;
}, INTERVAL_MS);
watch(
  () => failure,
  () => (failure ? pause() : resume()),
  { immediate: true },
);
</script>

<template>
  <EmptyNote v-if="failure" :text="failureText(failure)" can-retry @retry="book.refresh" />
  <WorkProgress v-else-if="progress.done < progress.total" :label="t('book.reading')" v-bind="progress" />
  <p v-else class="visually-hidden">{{ t('common.loading') }}</p>
</template>
