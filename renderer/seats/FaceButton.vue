<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { faceOf, FACES, type Face } from '../../shared/protocol';
import BaseDialog from '../components/base/BaseDialog.vue';
import type { Profile } from '../components/base/player-colours';
import PlayerMark from '../components/base/PlayerMark.vue';

/** A player's face, which opens the choice of animals. Those that `others` have say whose they are. */
const { others } = defineProps<{ player: Profile; others: readonly Profile[] }>();
const emit = defineEmits<{ pick: [face: Face] }>();

const { t } = useI18n();
const isOpen = ref(false);

const ownerOf = (face: Face): Profile | undefined => others.find((other) => other.face === face);

function pick(face: Face): void {
  isOpen.value = false;
  emit('pick', face);
}
</script>

<template>
  <div class="face-button">
    <button type="button" class="opener" aria-haspopup="dialog" @click="isOpen = true">
      <PlayerMark :player="player" />
      <span>
        <strong>{{ t(`faces.animals.${faceOf(player)}`) }}</strong>
        <u>{{ t('faces.change') }}</u>
      </span>
    </button>
    <BaseDialog v-if="isOpen" :title="t('faces.title')" @close="isOpen = false">
      <div class="animals">
        <button
          v-for="face in FACES"
          :key="face"
          type="button"
          :aria-pressed="face === faceOf(player)"
          @click="pick(face)"
        >
          <PlayerMark
            :player="{ ...player, face, look: ownerOf(face)?.look ?? player.look }"
            :mood="face === faceOf(player) ? 'pleased' : 'calm'"
          />
          {{ t(`faces.animals.${face}`) }}
          <bdi v-if="ownerOf(face)">{{ ownerOf(face)?.name }}</bdi>
        </button>
      </div>
    </BaseDialog>
  </div>
</template>

<style scoped>
.opener {
  --mark-size: 60px;

  display: flex;
  gap: 12px;
  align-items: center;
  max-width: 100%;
  border-radius: var(--radius-m);
  line-height: 1.25;
  text-align: start;
  overflow-wrap: anywhere;
}

.opener span {
  display: grid;
}

u {
  color: var(--text-soft);
  font-size: var(--text-s);
}

.animals {
  --mark-size: 56px;

  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(4.1rem, 19%), 1fr));
}

.animals button {
  display: flex;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  padding: 6px 0;
  border-radius: var(--radius-m);
  font-size: var(--text-xs);
  font-weight: 600;
}

.animals button:hover {
  background: var(--tint);
}

.animals button[aria-pressed='true'] {
  background: var(--tint-strong);
  box-shadow: inset 0 0 0 2px var(--accent);
}

bdi {
  max-width: 100%;
  overflow: hidden;
  color: var(--text-soft);
  font-weight: 450;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
