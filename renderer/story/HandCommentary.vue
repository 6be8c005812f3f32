<script setup lang="ts">
import { computed } from 'vue';
import type { Snapshot } from '../../shared/protocol';
import { latestMoment } from './commentary';
import CommentaryLine from './CommentaryLine.vue';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const moment = computed(() => latestMoment(snapshot));
</script>

<template>
  <CommentaryLine v-if="moment" class="hand-commentary" :snapshot="snapshot" :moment="moment" />
</template>

<style>
.hand-commentary {
  --mark-size: 2em;

  padding: 0.2em 0.6em;
  border-radius: var(--radius-m);
}
</style>
