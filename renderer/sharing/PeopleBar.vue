<script setup lang="ts">
import { EyeOff } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import { useBack } from '../components/base/back-button';
import BaseButton from '../components/base/BaseButton.vue';
import PlayerMark from '../components/base/PlayerMark.vue';
import { hasSecrets } from '../connection/cover';
import { ownSeatIn } from '../seats/seating';
import { useTableStore } from '../stores/table';

/** The people on a shared device. A press turns it to one of them. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const currentId = computed(() => ownSeatIn(snapshot)?.id);
const isCrowded = computed(() => table.people.reduce((width, { name }) => width + name.length + 5, 0) > 26);
const isHandOpen = computed(() => !table.isCovered && hasSecrets(snapshot));

useBack(() => isHandOpen.value, table.cover);
// Whoever picks the device up next may be somebody else.
useEventListener(document, 'visibilitychange', () => document.hidden && table.cover());
useEventListener('pagehide', table.cover);
</script>

<template>
  <div class="people-bar felt" :class="{ crowded: isCrowded }" role="group" :aria-label="t('sharing.people')">
    <button
      v-for="player in table.people"
      :key="player.id"
      type="button"
      class="person"
      :aria-label="player.name"
      :aria-pressed="player.id === currentId"
      @click="table.turnTo(player.id)"
    >
      <PlayerMark :player="player" />
      <bdi>{{ player.name }}</bdi>
    </button>
    <BaseButton
      v-if="snapshot.table.stage === 'playing'"
      variant="quiet"
      :class="{ unused: !isHandOpen }"
      :icon="EyeOff"
      :label="t('sharing.hide')"
      @click="table.cover"
    />
  </div>
</template>

<style scoped>
.people-bar {
  display: flex;
  justify-content: center;
  padding-inline: var(--space-1);
  background: var(--felt-deep);
}

.person {
  --mark-size: 28px;

  display: flex;
  gap: 6px;
  align-items: center;
  min-width: var(--target);
  min-height: var(--target);
  padding: 0 10px;
  border: 0;
  background: none;
  color: var(--text-soft);
  font: inherit;
  font-size: min(var(--text-s), 18px);
  cursor: pointer;
}

.person[aria-pressed='true'] {
  background: var(--tint);
  box-shadow: inset 0 -3px var(--cream);
  color: var(--text);
  font-weight: 650;
}

.player-mark {
  flex: none;
}

bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.unused {
  visibility: hidden;
}

/* Where the names do not fit a phone, the animals tell the others apart. */
@media (max-width: 480px) {
  .crowded .person {
    padding: 0 8px;
  }

  .crowded [aria-pressed='false'] {
    flex: none;
  }

  .crowded [aria-pressed='false'] bdi {
    display: none;
  }
}
</style>
