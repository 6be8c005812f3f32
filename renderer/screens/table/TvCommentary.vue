<script setup lang="ts">
import { computed } from 'vue';
import type { Snapshot } from '../../../shared/protocol';
import { useCommentary } from '../../stores/commentary';
import { storyIn } from '../../story/commentary';
import CommentaryLine from '../../story/CommentaryLine.vue';

const { snapshot, of } = defineProps<{ snapshot: Snapshot; of: 'play' | 'score'; delay: number }>();

const isOn = useCommentary();
const remark = computed(() => (isOn.value ? storyIn(snapshot)?.[of] : null));
</script>

<template>
  <div class="tv-commentary">
    <CommentaryLine v-if="remark" :snapshot="snapshot" :remark="remark" :delay="delay" />
  </div>
</template>

<style>
.tv-commentary {
  --commentary-rows: 1;
  --mark-size: 1.15em;

  position: absolute;
  inset: auto 2.2em 0;
  z-index: 4;
  display: flex;
  justify-content: center;
  height: 1.65em;
}

.tv-commentary .commentary-line {
  padding-inline: 0.6em;
  border-radius: 1em;
  box-shadow: 0 0.15em 0.5em rgb(0 0 0 / 45%);
  font-size: 1.25em;
}

.tv-commentary .is-long {
  font-size: 1.05em;
}

@media (max-aspect-ratio: 9/10) {
  .tv-commentary {
    --commentary-rows: 2;

    height: 2.6em;
  }

  /* Above the buttons, and beside the QR code. */
  .round-stage .tv-commentary {
    inset: auto 0 calc(max(44px, 1.7em) + 0.1em) 5.4em;
  }

  .tv-commentary .commentary-line {
    font-size: 1em;
  }
}

/* The buttons keep a finger's size, and here leave room for one row under the seats. */
@media (max-aspect-ratio: 9/10) and (max-height: 620px) {
  .round-stage .tv-commentary {
    --commentary-rows: 1;

    height: 1.4em;
  }
}
</style>
