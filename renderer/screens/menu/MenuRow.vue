<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { useId, type Component } from 'vue';

/** Leads to a page of the menu. The `note` says what is there. */
defineProps<{ icon: Component; title: string; note: string }>();
const id = useId();
</script>

<template>
  <button type="button" class="menu-row" :aria-labelledby="`${id}-title`" :aria-describedby="`${id}-note`">
    <component :is="icon" class="icon" :size="24" :stroke-width="1.75" aria-hidden="true" />
    <span class="words">
      <span :id="`${id}-title`" class="title">{{ title }}</span>
      <span :id="`${id}-note`" class="note">{{ note }}</span>
    </span>
    <ChevronRight :size="20" aria-hidden="true" />
  </button>
</template>

<style scoped>
.menu-row {
  display: flex;
  gap: 12px;
  align-items: center;
  width: 100%;
  min-height: 52px;
  padding: 4px 0;
  border-top: 1px solid var(--line);
  line-height: 1.25;
  text-align: start;
}

@media (hover: hover) {
  .menu-row:hover .title {
    text-decoration: underline;
  }
}

.icon {
  color: var(--accent);
}

.words {
  display: grid;
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

.title {
  font-weight: 650;
}

.note {
  color: var(--text-soft);
  font-size: var(--text-xs);
}
</style>
