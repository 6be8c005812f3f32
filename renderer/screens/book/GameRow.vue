<script setup lang="ts">
import { ChevronRight, NotebookPen, Spade, Trophy } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ListedGame } from '../../../shared/protocol/book';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { namesText } from '../../components/base/names';
import UnbalancedNote from '../../components/sheet/UnbalancedNote.vue';
import { factsOf, outcomeText, titleText, winnersOf } from './wording';

const { game } = defineProps<{ game: ListedGame; isAtTable: boolean }>();

const { t } = useI18n();
const winner = computed(() => (game.status === 'counts' ? winnersOf(game)[0] : undefined));
</script>

<template>
  <button type="button" class="game-row" :data-game="game.id">
    <span class="mode" :class="{ won: winner }">
      <PlayerMark v-if="winner" :player="winner" mood="pleased" />
      <component :is="game.mode === 'pad' ? NotebookPen : Spade" v-else aria-hidden="true" />
    </span>
    <span class="words">
      <span class="about">
        <b class="title">
          <bdi>{{ titleText(game) }}</bdi>
        </b>
        <span class="names">{{ namesText(game.players) }}</span>
        <span class="soft">{{ factsOf(game).join(' · ') }}</span>
        <i v-if="game.note" class="names"
          ><bdi>{{ game.note }}</bdi></i
        >
        <UnbalancedNote :rounds="game.unbalanced" />
      </span>
      <span class="outcome" :class="{ soft: !winner }">
        <span v-if="game.status !== 'counts'" class="badge">
          {{
            isAtTable && game.status === 'unfinished' ? t('book.atTable') : t(`book.status.${game.status}`)
          }}
        </span>
        <Trophy v-else-if="winner" :size="20" aria-hidden="true" />
        <span>{{ outcomeText(game) }}</span>
      </span>
    </span>
    <ChevronRight class="arrow" aria-hidden="true" />
  </button>
</template>

<style scoped>
.game-row {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  width: 100%;
  padding: var(--space-3) var(--space-2);
  border-radius: var(--radius-m);
  text-align: start;
  overflow-wrap: anywhere;
}

@media (hover: hover) {
  .game-row:hover {
    background: var(--tint);
  }
}

.mode {
  display: grid;
  flex: none;
  place-items: center;
  width: 48px;
  height: 48px;
  border-radius: var(--radius-m);
  background: var(--felt);
  color: var(--cream);
}

.mode.won {
  --mark-size: 48px;

  background: none;
}

.words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  align-items: center;
  min-width: 0;
}

.about {
  display: grid;
  flex: 3 1 24rem;
}

.title {
  font-weight: 700;
}

.names {
  font-size: var(--text-s);
}

.outcome {
  display: flex;
  flex: 1 1 16rem;
  gap: var(--space-2);
  align-items: center;
  color: var(--accent);
  font-size: var(--text-s);
  font-weight: 620;
}

.outcome.soft {
  flex-wrap: wrap;
  color: var(--text-soft);
  font-weight: inherit;
}

.badge {
  padding: 0.1em 0.7em;
  border: 1px solid var(--edge);
  border-radius: var(--radius-round);
  color: var(--text);
  font-weight: 620;
}

.arrow {
  color: var(--text-soft);
}

@media (max-width: 560px) {
  .game-row {
    padding-inline: 0;
  }

  .mode {
    display: none;
  }
}
</style>
