<script setup lang="ts">
import { I18nT } from 'vue-i18n';

/** A one-line sentence in which only the name is shortened when room runs out. `text` is a key with `{name}`. */
defineProps<{ text: string; name: string }>();
</script>

<template>
  <span class="name-in-text">
    <i18n-t :keypath="text" scope="global">
      <template #name
        ><bdi>{{ name }}</bdi></template
      >
    </i18n-t>
  </span>
</template>

<style>
.name-in-text {
  display: inline-flex;
  max-width: 100%;
  white-space: pre;
}
</style>
