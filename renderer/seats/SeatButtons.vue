<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo } from '../../shared/protocol';
import PlayerMark from '../components/base/PlayerMark.vue';

defineProps<{ players: readonly PlayerInfo[] }>();
const emit = defineEmits<{ pick: [player: PlayerInfo] }>();
const { t } = useI18n();
</script>

<template>
  <ul class="plain-list seats">
    <li v-for="player in players" :key="player.id">
      <button type="button" class="tile" @click="emit('pick', player)">
        <PlayerMark :player="player" />
        <span class="name"
          ><bdi>{{ player.name }}</bdi></span
        >
        <span v-if="player.left" class="soft">{{ t('join.claim.left') }}</span>
        <span v-else-if="player.kind === 'bot'" class="soft">{{ t('common.bot') }}</span>
        <span v-else-if="player.away" class="soft">{{ t('common.away') }}</span>
        <ChevronRight :size="20" aria-hidden="true" />
      </button>
    </li>
  </ul>
</template>

<style scoped>
.seats {
  --mark-size: 36px;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

button {
  gap: 10px;
  width: 100%;
  min-height: 52px;
  padding: 6px 8px 6px 12px;
}

.name {
  flex: 1;
  min-width: 0;
  font-size: var(--text-name);
  font-weight: 650;
  overflow-wrap: anywhere;
}
</style>
