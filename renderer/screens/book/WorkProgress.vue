<script setup lang="ts">
defineProps<{ label: string; done: number; total: number }>();
</script>

<template>
  <div class="work-progress stack">
    <p>{{ label }}</p>
    <div
      class="track"
      role="progressbar"
      :aria-label="label"
      :aria-valuenow="done"
      aria-valuemin="0"
      :aria-valuemax="total"
    >
      <div :style="{ width: `${(100 * done) / Math.max(1, total)}%` }" />
    </div>
  </div>
</template>

<style scoped>
.work-progress {
  width: 100%;
  max-width: 26rem;
  margin-inline: auto;
  padding-block: var(--space-6);
  text-align: center;
}

.track {
  height: 14px;
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: var(--radius-round);
  background: var(--tint);
}

.track div {
  height: 100%;
  background: var(--accent);
  transition: width 300ms linear;
  forced-color-adjust: none;
}
</style>
