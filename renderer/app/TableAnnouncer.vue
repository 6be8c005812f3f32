<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { openDialogs } from '../components/base/open-dialogs';
import { desktop } from '../connection/bridge';
import { announcement } from '../round/announcements';
import { cuesOf, isAudible, playsAlone, type Cue } from '../round/cues';
import { playCue, vibrate, wakeSound } from '../round/sound/speaker';
import { useBeat } from '../round/use-beat';
import { useTableEvents } from '../round/use-table-events';
import { useNudgeStore } from '../stores/nudge';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore } from '../stores/table';

/** Old lines are kept, since a slow screen reader may not have reached them. */
const KEPT_LINES = 12;

const { t } = useI18n();
const preferences = usePreferencesStore();
const table = useTableStore();
const nudge = useNudgeStore();
const lines = shallowRef<readonly { id: number; text: string }[]>([]);
let lastId = 0;

function sound(cue: Cue): void {
  const isForRoom = table.speaksForRoom || (table.inHand !== null && playsAlone(table.inHand));
  if (isAudible(cue, preferences.sound, isForRoom)) playCue(cue);
}

/** Only at a table, since sound takes a process of its own. */
function wakeUnlessMuted(): void {
  if (table.inHand && preferences.sound !== false) wakeSound();
}

useTableEvents(
  () => table.inHand,
  (events, snapshot) => {
    const text = announcement(events, snapshot);
    if (text) lines.value = [...lines.value.slice(1 - KEPT_LINES), { id: ++lastId, text }];
    const cues = cuesOf(events, snapshot.you.player);
    cues.forEach(sound);
    if (cues.includes('turn')) vibrate();
  },
  'later',
);

watch(
  useBeat(() => table.inHand),
  (beat) => beat > 0 && sound('knock'),
);

watch(
  () => nudge.isForYou,
  (isForYou) => {
    if (!isForYou) return;
    sound('turn');
    vibrate();
  },
);

// A covered view has no prompt, so no event says that the device is wanted.
watch(
  () => table.isCovered && table.inHand?.awaited.includes(table.inHand.you.player ?? -1),
  (isWanted) => {
    if (!isWanted || table.me?.standIn) return;
    sound('turn');
    vibrate();
  },
  { immediate: true },
);

// App moves the log into the topmost dialog, and must not be read out again there.
watch(
  () => openDialogs.length,
  () => (lines.value = []),
);

// Nobody touches the TV, and the desktop app may play without a gesture.
watch(
  () => table.inHand !== null && (desktop !== null || table.speaksForRoom),
  (mayPlay) => mayPlay && wakeUnlessMuted(),
  { immediate: true },
);
useEventListener(['click', 'keydown'], wakeUnlessMuted);
</script>

<template>
  <div class="table-announcer visually-hidden" role="log" aria-live="polite" :aria-label="t('events.log')">
    <p v-for="{ id, text } in lines" :key="id">{{ text }}</p>
  </div>
</template>

<style>
.table-announcer {
  top: 0;
}
</style>
