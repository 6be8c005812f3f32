<script setup lang="ts">
import { computed } from 'vue';
import type { Snapshot } from '../../shared/protocol';
import { latestRemark } from './commentary';
import CommentaryLine from './CommentaryLine.vue';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const remark = computed(() => latestRemark(snapshot));
</script>

<template>
  <CommentaryLine v-if="remark" class="hand-commentary" :snapshot="snapshot" :remark="remark" />
</template>

<style>
.hand-commentary {
  --mark-size: 2em;

  padding: 0.2em 0.6em;
  border-radius: var(--radius-m);
}
</style>
