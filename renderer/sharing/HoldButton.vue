<script setup lang="ts">
import { Eye } from '@lucide/vue';
import { useTimeoutFn } from '@vueuse/core';

/** Acts when it has been held for a moment, which a thumb on a phone that is being passed does not do. */
const emit = defineEmits<{ held: []; tapped: [] }>();

const HOLD_MS = 450;

/** The finger is still down, and must not press whatever comes to lie under it. */
function ignoreRestOfPress(): void {
  const types = ['click', 'contextmenu'];
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const stop = (): void => types.forEach((type) => removeEventListener(type, drop, true));
  for (const type of types) addEventListener(type, drop, true);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, stop, { capture: true, once: true });
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, () => setTimeout(stop, HOLD_MS), { capture: true, once: true });
}

const { start, stop, isPending } = useTimeoutFn(
  () => {
    ignoreRestOfPress();
    emit('held');
  },
  HOLD_MS,
  { immediate: false },
);

/** The hold goes on when a notice comes or goes, and moves the button from under the pointer. */
function press({ currentTarget, pointerId }: PointerEvent): void {
  (currentTarget as Element).setPointerCapture(pointerId);
  start();
}

/** A key or a screen reader makes a click with no press, and is deliberate enough. */
function click({ detail }: MouseEvent): void {
  if (detail === 0) emit('held');
  else emit('tapped');
}
</script>

<template>
  <button
    type="button"
    class="hold-button"
    :class="{ 'is-held': isPending }"
    :style="{ '--hold': `${HOLD_MS}ms` }"
    @pointerdown.left="press"
    @pointerup="stop"
    @pointercancel="stop"
    @contextmenu.prevent
    @click="click"
  >
    <Eye aria-hidden="true" />
    <span><slot /></span>
  </button>
</template>

<style scoped>
.hold-button {
  position: relative;
  z-index: 0;
  display: flex;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
  width: min(100%, 18em);
  min-height: 60px;
  padding: 0.4em 1em;
  overflow: hidden;
  border: 0;
  border-radius: 30px;
  background: var(--felt-deep);
  color: var(--cream);
  font: inherit;
  font-size: min(var(--text-m), 6.5vmin);
  font-weight: 650;
  cursor: pointer;
  touch-action: none;
  user-select: none;
  -webkit-touch-callout: none;
}

.hold-button::before {
  content: '';
  position: absolute;
  inset: 0;
  z-index: -1;
  background: #2c7a62;
  transform: scaleX(0);
  transform-origin: left;
}

.is-held::before {
  transform: none;
  transition: transform var(--hold) linear;
}

svg {
  flex: none;
}
</style>
