<script setup lang="ts">
import { shallowRef, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { askBook, type BookFailure } from './ask-book';
import { useBookStore } from './book-store';
import EmptyNote from './EmptyNote.vue';
import { usePolling } from './use-polling';
import { failureText } from './wording';
import WorkProgress from './WorkProgress.vue';

/** Stands in for an answer that has not come: the reason, or how far the book is in reading its files. */
const { failure } = defineProps<{ failure: BookFailure | null }>();

const { t } = useI18n();
const book = useBookStore();
const progress = shallowRef({ done: 0, total: 0 });

const follow = usePolling(async () => {
  const answer = await askBook({ type: 'progress' });
  if (answer.ok) progress.value = answer.result;
  return failure === null;
});

// Most answers come at once, and a bar that flashes by would only disturb.
const PATIENCE_MS = 300;
watchEffect((onCleanup) => {
  const timer = failure ? undefined : setTimeout(() => void follow(), PATIENCE_MS);
  onCleanup(() => clearTimeout(timer));
});
</script>

<template>
  <EmptyNote v-if="failure" :text="failureText(failure)" can-retry @retry="book.refresh" />
  <WorkProgress v-else-if="progress.done < progress.total" :label="t('book.reading')" v-bind="progress" />
  <p v-else class="visually-hidden">{{ t('common.loading') }}</p>
</template>
