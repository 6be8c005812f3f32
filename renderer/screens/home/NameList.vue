<script setup lang="ts">
defineProps<{ names: readonly string[] }>();
</script>

<template>
  <span>
    <template v-for="(name, index) in names" :key="index"
      >{{ index > 0 ? ', ' : '' }}<bdi>{{ name }}</bdi></template
    >
  </span>
</template>
