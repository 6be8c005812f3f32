<script setup lang="ts">
import type { Component } from 'vue';

/** A small button of the hand screen, with its word under its picture. */
defineProps<{ icon: Component; caption: string }>();
</script>

<template>
  <button type="button" class="icon-button">
    <component :is="icon" aria-hidden="true" />
    <span>{{ caption }}</span>
  </button>
</template>
