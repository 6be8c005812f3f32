<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import type { Snapshot } from '../../shared/protocol';
import type { Remark } from '../../shared/story';
import PlayerMark from '../components/base/PlayerMark.vue';
import { useMotion } from '../components/motion';
import { lineOf } from './commentary';

/** One remark, with the face that it is about. */
const { snapshot, remark, delay = 0 } = defineProps<{ snapshot: Snapshot; remark: Remark; delay?: number }>();

const motion = useMotion(() => snapshot.table.pace);
const element = useTemplateRef('element');
const line = computed(() => lineOf(remark, snapshot));
const player = computed(() => remark.players[0] ?? -1);
const subject = computed(() => snapshot.players[player.value]);

function enter(): void {
  motion.animate(element.value, [{ opacity: 0, transform: 'translateY(0.6em) scale(0.9)' }, {}], 380, delay);
}
onMounted(enter);
watch(line, enter, { flush: 'post' });
</script>

<template>
  <p ref="element" class="commentary-line" :class="{ 'is-long': line.length > 50 }" :data-kind="remark.kind">
    <PlayerMark v-if="subject" :player="subject" :mood="snapshot.moods[player]" />
    <span>{{ line }}</span>
  </p>
</template>

<style>
.commentary-line {
  display: flex;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  background: var(--cream);
  color: var(--ink);
  font-weight: 700;
  letter-spacing: -0.02em;
  line-height: 1.2;
  pointer-events: none;
}

.commentary-line .player-mark {
  flex: none;
}

.commentary-line span {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--commentary-rows, 2);
}
</style>
