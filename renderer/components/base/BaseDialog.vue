<script setup lang="ts">
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useBack } from './back-button';
import BaseButton from './BaseButton.vue';
import { openDialogs } from './open-dialogs';

/** Open for as long as it is mounted: show it with `v-if`, and take it away on `close`. */
const { size = 'normal' } = defineProps<{
  title: string;
  size?: 'small' | 'normal' | 'wide' | 'full';
  /** Has no close button: only one of its actions ends it. */
  needsAnswer?: boolean;
}>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const titleId = useId();
const dialog = useTemplateRef('dialog');
let pressedOutside = false;

useBack(
  () => true,
  () => emit('close'),
);

onMounted(() => {
  if (!dialog.value) return;
  dialog.value.showModal();
  openDialogs.push(dialog.value);
});

onBeforeUnmount(() => {
  if (!dialog.value) return;
  openDialogs.splice(openDialogs.indexOf(dialog.value), 1);
  // Closing, as against only removing, gives the focus back to the button that opened it.
  dialog.value.close();
});

/** A browser may close a dialog unasked, at a second Escape. Only the parent decides that. */
function stayOpen(): void {
  if (dialog.value?.open === false) dialog.value.showModal();
}

/** A drag that starts inside and ends on the backdrop also makes a click there. */
function notePress(event: Event): void {
  pressedOutside = event.target === dialog.value;
}

function closeIfOutside(event: Event): void {
  if (pressedOutside && event.target === dialog.value) emit('close');
}
</script>

<template>
  <dialog
    ref="dialog"
    class="base-dialog paper"
    :class="`is-${size}`"
    :aria-labelledby="titleId"
    @cancel.self.prevent="emit('close')"
    @close.self="stayOpen"
    @pointerdown="notePress"
    @click="closeIfOutside"
  >
    <div class="base-dialog-head">
      <h2 :id="titleId">{{ title }}</h2>
      <slot name="tools" />
      <BaseButton
        v-if="!needsAnswer"
        variant="quiet"
        :icon="X"
        :label="t('common.close')"
        @click="emit('close')"
      />
    </div>
    <div class="base-dialog-body" tabindex="0" role="group" :aria-labelledby="titleId"><slot /></div>
    <div v-if="$slots.actions" class="base-dialog-actions"><slot name="actions" /></div>
  </dialog>
</template>

<style>
.base-dialog {
  --gutter: min(var(--space-5), 4.5vw);
  --dialog-width: 34rem;
  --window-height: var(--full-height);

  width: var(--dialog-width);
  max-width: calc(100vw - 32px);
  max-height: calc(var(--window-height) - 32px);
  padding: 0;
  border: 0;
  border-radius: var(--radius-l);
  box-shadow: var(--shadow-paper);
  font-size: var(--text-m);
  text-align: start;
}

.base-dialog[open] {
  display: flex;
  flex-direction: column;
  animation: base-dialog-rise 180ms var(--ease);
}

.base-dialog::backdrop {
  background: rgb(5 22 18 / 68%);
}

.base-dialog.is-small {
  --dialog-width: 26rem;
}

.base-dialog.is-wide {
  --dialog-width: 58rem;
}

.base-dialog.is-full {
  --dialog-width: 100vw;

  height: var(--window-height);
}

.base-dialog-head {
  display: flex;
  flex: none;
  gap: 4px;
  align-items: center;
  /* As high without a close button as with one. */
  min-height: calc(var(--target) + 16px);
  padding: 10px 10px 6px var(--gutter);
}

.base-dialog-head h2 {
  flex: 1;
  min-width: 0;
  /* With enlarged text, the head must leave a small phone room for the rest. */
  font-size: min(var(--text-l), 7vw);
  overflow-wrap: break-word;
}

.base-dialog-head .base-button {
  flex: none;
  font-size: min(1em, 5.5vw);
}

.base-dialog-body {
  position: relative;
  flex: 1 1 auto;
  min-height: 4rem;
  padding: 6px var(--gutter) var(--gutter);
  overflow: auto;
  overscroll-behavior: contain;
}

.base-dialog-body:focus-visible {
  border-radius: var(--radius-l);
  outline-offset: -4px;
}

.base-dialog-actions {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-3);
  padding: 14px var(--gutter) 18px;
  border-top: 1px solid var(--line);
}

.base-dialog-actions > * {
  flex: 1 1 auto;
}

/* On a phone it is a sheet that rises to the thumb. */
@media (max-width: 560px) {
  .base-dialog {
    width: 100%;
    max-width: none;
    max-height: calc(var(--window-height) - 12px);
    margin-bottom: 0;
    border-radius: var(--radius-l) var(--radius-l) 0 0;
  }
}

@keyframes base-dialog-rise {
  from {
    transform: translateY(16px);
  }
}
</style>
