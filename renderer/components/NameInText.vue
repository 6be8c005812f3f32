<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';

/** A one-line sentence in which only the name is shortened when room runs out. `text` is a key with `{name}`. */
const { text } = defineProps<{ text: string; name: string }>();
const { t } = useI18n();

const NAME = '\0';
const around = computed(() => t(text, { name: NAME }).split(NAME));
</script>

<template>
  <span class="name-in-text"
    >{{ around[0] }}<bdi>{{ name }}</bdi
    >{{ around[1] }}</span
  >
</template>

<style>
.name-in-text {
  display: inline-flex;
  max-width: 100%;
  white-space: pre;
}
</style>
