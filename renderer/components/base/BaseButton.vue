<script setup lang="ts">
import type { Component } from 'vue';

const {
  variant = 'secondary',
  size = 'normal',
  type = 'button',
  icon = undefined,
  label = undefined,
} = defineProps<{
  /** `turn` is brass, for the move that the table is waiting for. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'turn';
  size?: 'normal' | 'large';
  type?: 'button' | 'submit';
  icon?: Component;
  /** Names a button that shows only its icon. */
  label?: string;
}>();
</script>

<template>
  <button
    :type="type"
    class="base-button"
    :class="[`is-${variant}`, `is-${size}`, { 'is-icon': !$slots.default }]"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" v-if="icon" class="base-button-icon" aria-hidden="true" />
    <span v-if="$slots.default" class="base-button-text"><slot /></span>
  </button>
</template>

<style>
.base-button {
  display: inline-flex;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
  min-width: var(--target);
  max-width: 100%;
  min-height: var(--target);
  padding: 0.4em min(1em, 5vw);
  border: 1px solid transparent;
  border-radius: var(--radius-m);
  font-weight: 620;
  line-height: 1.2;
  transition:
    background-color var(--quick),
    transform var(--quick);
  -webkit-user-select: none;
  user-select: none;
}

.base-button-icon {
  width: 1.25em;
  height: 1.25em;
}

.base-button-text {
  min-width: 0;
  overflow-wrap: break-word;
}

.base-button.is-large {
  min-height: 56px;
  padding-inline: min(1.3em, 6vw);
  border-radius: 16px;
  font-size: var(--text-l);
  font-weight: 700;
}

.base-button.is-icon {
  flex: none;
  padding: 0;
  border-radius: var(--radius-round);
}

.base-button.is-secondary {
  border-color: var(--line);
  background-color: var(--tint);
}

/* The shadow's hard edge makes these look raised. */
.base-button.is-primary,
.base-button.is-danger,
.base-button.is-turn {
  background-color: var(--accent);
  box-shadow:
    0 3px 0 var(--accent-lip),
    0 5px 10px rgb(0 0 0 / 18%);
  color: var(--on-accent);
}

.base-button.is-danger {
  --accent: var(--card-red);
  --accent-hover: #c92f3b;
  --accent-lip: #78141c;
  --on-accent: #fff;
}

.base-button.is-turn {
  --accent: var(--brass);
  --accent-hover: #ebb950;
  --accent-lip: #96690f;
  --on-accent: var(--ink);
}

@media (hover: hover) {
  .base-button:enabled:hover {
    background-color: var(--accent-hover);
  }

  .base-button.is-secondary:enabled:hover,
  .base-button.is-quiet:enabled:hover {
    background-color: var(--tint-strong);
  }
}

.base-button:enabled:active {
  transform: translateY(2px);
}

/* The delay keeps a quick answer from flickering. */
.base-button[data-waiting] {
  opacity: 0.6;
  transition: opacity var(--quick) 300ms;
  cursor: progress;
}

.base-button.is-quiet:disabled {
  border-color: transparent;
  background-color: transparent;
  opacity: 0.45;
}

.base-button:disabled {
  border-color: var(--line);
  background-color: var(--tint);
  box-shadow: none;
  color: var(--text-soft);
  opacity: 0.7;
}
</style>
