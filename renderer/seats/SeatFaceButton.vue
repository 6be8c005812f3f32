<script setup lang="ts">
import type { Face, PlayerInfo } from '../../shared/protocol';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore } from '../stores/table';
import FaceButton from './FaceButton.vue';

/** Changes the animal of someone at the table. The device remembers its own. */
const { player } = defineProps<{ player: PlayerInfo; seats: readonly PlayerInfo[] }>();

const table = useTableStore();
const preferences = usePreferencesStore();

async function pick(face: Face): Promise<void> {
  const isOwn = player.id === table.me?.id && !table.isShared;
  const { error } = await table.request({ type: 'set-face', face, player: player.id });
  if (isOwn && !error) preferences.face = face;
}
</script>

<template>
  <FaceButton :player="player" :others="seats.filter(({ id }) => id !== player.id)" @pick="pick" />
</template>
