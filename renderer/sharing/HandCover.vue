<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { openDialogs } from '../components/base/open-dialogs';
import PlayerMark from '../components/base/PlayerMark.vue';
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

// The control that had the focus has gone with the last hand.
onMounted(() => openDialogs.length === 0 && heading.value?.focus({ preventScroll: true }));
</script>

<template>
  <section class="hand-cover paper" :class="{ 'is-awaited': isAwaited }" :data-cover-for="player.name">
    <div class="whose">
      <PlayerMark :player="player" :mood="isAwaited ? 'pleased' : 'calm'" />
      <h2 ref="heading" class="warm" tabindex="-1" aria-live="polite">{{ title }}</h2>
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
  gap: var(--space-4);
  align-items: center;
  justify-content: center;
  width: 100%;
  height: 100%;
  padding: var(--space-5) var(--space-4) var(--space-1);
  border-radius: var(--radius-l) var(--radius-l) 0 0;
}

.is-awaited {
  --accent: var(--ink);

  background-color: var(--brass);
}

.whose {
  --mark-size: clamp(56px, 15vh, 140px);

  display: flex;
  gap: var(--space-4);
  align-items: center;
  max-width: 100%;
}

.player-mark {
  flex: none;
}

h2 {
  min-width: 0;
  outline: 0;
  font-size: min(var(--text-2xl), 7.5vw);
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.look {
  display: grid;
  gap: var(--space-1);
  justify-items: center;
  width: 100%;
}

/* It keeps its place, so that the button above it never moves under a finger. */
.unused {
  visibility: hidden;
}
</style>
