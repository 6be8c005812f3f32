<script setup lang="ts">
import { Check, TriangleAlert, Undo2, X } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import { useBookStore, type Notice } from './book-store';

const { t } = useI18n();
const book = useBookStore();
const box = useTemplateRef('box');

/** The button that deleted a game is gone with it, so the focus moves to the one that undoes that. */
watch(
  () => book.notices,
  (notices, before) => {
    const fresh = notices.filter((notice) => !before.includes(notice));
    if (fresh.length > 0) box.value?.scrollIntoView({ block: 'nearest' });
    if (fresh.some(({ undo }) => undo)) box.value?.querySelector<HTMLElement>('.undo')?.focus();
  },
  { flush: 'post' },
);

/** The pressed button goes with its notice, so the focus moves to the panel. */
function dismiss(notice: Notice): void {
  box.value?.closest<HTMLElement>('[tabindex]')?.focus();
  book.dismiss(notice);
}

async function takeBack(notice: Notice): Promise<void> {
  if (notice.undo && (await book.change(notice.undo))) dismiss(notice);
}
</script>

<template>
  <div
    ref="box"
    class="notices stack"
    :class="{ 'visually-hidden': book.notices.length === 0 }"
    role="status"
  >
    <div
      v-for="(notice, index) in book.notices"
      :key="index"
      class="notice"
      :class="{ problem: notice.isProblem }"
    >
      <component :is="notice.isProblem ? TriangleAlert : Check" class="sign" aria-hidden="true" />
      <p>{{ notice.text }}</p>
      <div class="cluster">
        <BaseButton v-if="notice.undo" class="undo" :icon="Undo2" @click="takeBack(notice)">
          {{ t('book.undo') }}
        </BaseButton>
        <BaseButton variant="quiet" :icon="X" :label="t('book.dismiss')" @click="dismiss(notice)" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.notices {
  gap: var(--space-2);
}

.notice {
  --tone: var(--good);

  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: center;
  justify-content: flex-end;
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  border: 1px solid var(--tone);
  border-radius: var(--radius-m);
  background: #fff;
}

.problem {
  --tone: var(--bad);
}

.sign {
  color: var(--tone);
}

p {
  flex: 1 1 9rem;
  min-width: 0;
  padding-block: var(--space-1);
  overflow-wrap: anywhere;
}
</style>
