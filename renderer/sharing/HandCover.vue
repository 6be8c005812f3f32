<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { openDialogs } from '../components/base/open-dialogs';
import PlayerMark from '../components/base/PlayerMark.vue';
import { takenBackSentence } from '../round/taken-back';
import { useTableStore } from '../stores/table';
import HoldButton from './HoldButton.vue';
import { useLastCard } from './use-last-card';

/** Lies where the hand would be, until the person whose hand it is chooses to look. */
const { snapshot, player } = defineProps<{ snapshot: Snapshot; player: PlayerInfo }>();

const { t } = useI18n();
const table = useTableStore();
const heading = useTemplateRef('heading');
const name = computed(() => isolate(player.name));
const isPlayingLastCard = useLastCard(() => player.id);
const isAwaited = computed(
  () => snapshot.awaited.includes(snapshot.you.player ?? -1) && !player.standIn && !isPlayingLastCard.value,
);
/** Whoever cannot hold a button gets there with a second tap, in another place. */
const wasTapped = ref(false);

const title = computed(() => {
  if (isPlayingLastCard.value) return t('sharing.cover.lastCard');
  return t(isAwaited.value ? 'sharing.cover.handOver' : 'sharing.cover.hidden', { name: name.value });
});

/** What the tray would say, and is public. */
const detail = computed(() => {
  if (snapshot.takenBack) return takenBackSentence(snapshot, snapshot.takenBack);
  const [round, column] = [snapshot.game?.round, snapshot.you.player ?? -1];
  if (round?.phase !== 'playing') return '';
  return t('cards.takenOfBid', { taken: round.taken[column], bid: round.bids[column] });
});

// The control that had the focus has gone with the last hand.
onMounted(() => openDialogs.length === 0 && heading.value?.focus({ preventScroll: true }));
</script>

<template>
  <section class="hand-cover paper" :class="{ 'is-awaited': isAwaited }" :data-cover-for="player.name">
    <div class="whose">
      <PlayerMark :player="player" :mood="isAwaited ? 'pleased' : 'calm'" />
      <div class="words">
        <h2 ref="heading" class="warm" tabindex="-1" aria-live="polite">{{ title }}</h2>
        <p v-if="detail">{{ detail }}</p>
      </div>
    </div>
    <div class="look">
      <HoldButton @held="table.uncover" @tapped="wasTapped = true">
        {{ t(snapshot.game ? 'sharing.cover.hold' : 'sharing.cover.holdToBid') }}
      </HoldButton>
      <BaseButton variant="quiet" :class="{ unused: !wasTapped }" @click="table.uncover">
        {{ t('sharing.cover.confirm', { name }) }}
      </BaseButton>
    </div>
  </section>
</template>

<style scoped>
.hand-cover {
  display: flex;
  flex-direction: column;
  gap: 12px;
  align-items: center;
  width: 100%;
  height: 100%;
  padding: 16px 12px 0;
  overflow-y: auto;
  border-radius: var(--radius-l) var(--radius-l) 0 0;
}

.is-awaited {
  --accent: var(--ink);

  background-color: var(--brass);
}

.whose {
  --mark-size: clamp(56px, 20vmin, 140px);

  display: flex;
  gap: 12px;
  align-items: center;
  max-width: 100%;
  margin-top: auto;
}

.player-mark {
  flex: none;
}

.words {
  min-width: 0;
  overflow-wrap: anywhere;
}

h2 {
  outline: 0;
  font-size: min(var(--text-2xl), 7vmin);
  line-height: 1.15;
}

.look {
  display: grid;
  gap: var(--space-1);
  justify-items: center;
  width: 100%;
  margin-bottom: auto;
}

/* It keeps its place, so that the button above it never moves under a finger. */
.unused {
  visibility: hidden;
}
</style>
