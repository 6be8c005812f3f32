<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { at } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { SPRINT_ROUNDS } from '../../shared/story';
import { coloursOf } from '../components/base/player-colours';
import PlayerMark from '../components/base/PlayerMark.vue';
import { useMotion } from '../components/motion';
import { storyIn } from '../story/commentary';

/** One award for everyone, the viewer's own first. `stepMs` is the wait between handing out two. */
const { snapshot, stepMs = 0 } = defineProps<{ snapshot: Snapshot; stepMs?: number }>();

const { t } = useI18n();
const list = useTemplateRef('list');
const motion = useMotion(() => snapshot.table.pace);

const awards = computed(() =>
  (storyIn(snapshot)?.awards ?? [])
    .map((award, player) => ({
      ...award,
      player: at(snapshot.players, player),
      isYours: player === snapshot.you.player && !snapshot.result?.takenOver.includes(player),
    }))
    .sort((a, b) => Number(b.isYours) - Number(a.isYours)),
);

onMounted(() => {
  if (stepMs === 0) return;
  [...(list.value?.children ?? [])].forEach((award, order) => {
    motion.animate(award, [{ opacity: 0, transform: 'scale(1.3) rotate(-5deg)' }, {}], 450, order * stepMs);
  });
});
</script>

<template>
  <ul ref="list" class="award-list plain-list" :aria-label="t('story.awards')">
    <li
      v-for="({ kind, n, player, isYours }, index) in awards"
      :key="index"
      class="paper"
      :class="{ 'is-yours': isYours }"
      :style="{ '--ribbon': coloursOf(player).colour }"
    >
      <span class="award-medal"><PlayerMark :player="player" mood="pleased" /></span>
      <div class="award-words">
        <bdi>{{ player.name }}</bdi>
        <b>{{ t(`story.award.${kind}.title`) }}</b>
        <span>{{ t(`story.award.${kind}.why`, { n, rounds: SPRINT_ROUNDS }, n) }}</span>
      </div>
    </li>
  </ul>
</template>

<style>
.award-list {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
  gap: 0.6em;
}

.award-list li {
  display: flex;
  gap: 0.7em;
  align-items: center;
  min-width: 0;
  padding: 0.45em 0.6em;
  border-radius: 0.6em;
  box-shadow: 0 0.2em 0.7em rgb(0 0 0 / 35%);
  line-height: 1.2;
}

.award-list .is-yours {
  box-shadow: 0 0 0 0.22em var(--ribbon);
}

.award-medal {
  --mark-size: 1em;

  position: relative;
  display: flex;
  flex: none;
  margin-bottom: 0.25em;
  font-size: var(--medal-size, min(3em, 15vw));
}

.award-medal .player-mark {
  position: relative;
  box-shadow: 0 0 0 0.05em #c99a3a;
}

/* The ribbon's two tails. */
.award-medal::before {
  position: absolute;
  inset: 55% 8% -28%;
  background: var(--card-red);
  clip-path: polygon(20% 0, 80% 0, 100% 86%, 79% 78%, 68% 100%, 50% 45%, 32% 100%, 21% 78%, 0 86%);
  content: '';
}

.award-words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

.award-words bdi {
  justify-self: start;
  max-width: 100%;
  font-weight: 700;
}

.award-words b {
  color: var(--card-red);
  font-size: 1.35em;
  font-weight: 800;
  letter-spacing: -0.03em;
}

.award-words span {
  color: var(--text-soft);
  letter-spacing: -0.02em;
}
</style>
