<script setup lang="ts">
/** On a tablet that lies flat, shows its content twice, so that it can be read from both long sides. */
defineProps<{ isFlat: boolean }>();
</script>

<template>
  <div v-if="isFlat" class="both-sides">
    <div><slot /></div>
    <div aria-hidden="true"><slot /></div>
  </div>
  <slot v-else />
</template>

<style>
.both-sides {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  gap: 1em;
  min-height: 0;
  /* Each half must hold what is made for a whole display. */
  font-size: min(0.7em, var(--flat-height) / 50);
}

.both-sides > div {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5em;
  min-height: 0;
}

.both-sides > [aria-hidden] {
  transform: rotate(180deg);
}
</style>
