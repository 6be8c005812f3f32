<script setup lang="ts">
import PlayingCard from '../components/cards/PlayingCard.vue';
</script>

<template>
  <span class="forehead-card" data-dealt="1"><PlayingCard :card="null" decorative /></span>
</template>

<style>
/* Stuck to the face, above its eyes. The wearer sees the display too, so it shows only the back. */
.forehead-card {
  position: absolute;
  bottom: 64%;
  left: 24%;
  z-index: 3;
  display: flex;
  width: 52%;
}

.forehead-card .playing-card {
  width: 100%;
  transform: rotate(7deg);
}
</style>
